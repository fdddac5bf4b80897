export { run as arena } from './arena.js';
export { run as resume } from './resume.js';
export { run as review } from './review.js';
export * from './simple.js';
export * from './solo.js';

export * from './arena.js';
export * from './resume.js';
export * from './review.js';
export * from './simple.js';
export * from './solo.js';

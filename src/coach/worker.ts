import { think } from '../search/thinking.js';
import { type Choice, type Decision, judge } from './decisions.js';

export default function run(choice: Choice): Promise<Decision> {
  return think(judge(choice));
}

import { think } from '../runtime/thinking.js';
import { type Decision, judge, type RealChoice } from './decisions.js';

export default function run(choice: RealChoice): Promise<Decision> {
  return think(judge(choice));
}

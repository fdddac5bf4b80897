import { MIN_SEATS } from '../../engine/rules.js';
import { style } from '../../ui/style.js';
import { pageWidth, print } from '../../ui/text/print.js';
import { topicLines } from '../../ui/text/prose.js';
import { HOUSE_RULES, ruleTopics } from '../../ui/wording/rules.js';
import type { Flags } from '../options.js';
import { houseRules, loadPreferences } from '../setup.js';

export async function run(_words: string[], flags: Flags): Promise<void> {
  const house = houseRules(flags, MIN_SEATS);
  loadPreferences(flags);
  print(
    style.fire('The rules of Go Boom, for two to seven players'),
    '',
    ...topicLines([...ruleTopics(house), HOUSE_RULES], pageWidth()),
  );
}

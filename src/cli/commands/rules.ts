import { style } from '../../ui/style.js';
import { pageWidth, print } from '../../ui/text/print.js';
import { topicLines } from '../../ui/text/prose.js';
import { HOUSE_RULES, ruleTopics } from '../../ui/wording/rules.js';
import type { Flags } from '../options.js';
import { loadPreferences } from '../setup.js';

export async function run(_words: string[], flags: Flags): Promise<void> {
  loadPreferences(flags);
  print(
    style.fire('The rules of Go Boom, for two to seven players'),
    '',
    ...topicLines([...ruleTopics(), HOUSE_RULES], pageWidth()),
  );
}

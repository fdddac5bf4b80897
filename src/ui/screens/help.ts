import type { Rules } from '../../engine/rules.js';
import type { App, Screen } from '../app.js';
import { style } from '../style.js';
import { topicLines } from '../text/prose.js';
import { ruleTopics, type Topic } from '../wording/rules.js';
import { PageScreen } from './page.js';

export function helpScreen(app: App, keys: readonly Topic[], rules: Rules): Screen {
  const content = (width: number): string[] => [
    style.strong('Keys'),
    ...topicLines(keys, width),
    '',
    style.strong('Rules'),
    ...topicLines(ruleTopics(rules), width),
  ];
  return new PageScreen(app, 'Help', content, '?');
}

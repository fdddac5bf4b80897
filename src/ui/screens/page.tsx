import { type ReactNode, useState } from 'react';
import type { Rules } from '../../engine/rules.js';
import type { Style } from '../../terminal/style.js';
import { type Command, keysShown } from '../../viewer/command.js';
import { type Topic, topicLines } from '../../viewer/wording/prose.js';
import { ruleTopics } from '../../viewer/wording/rules.js';
import { Frame } from '../components/frame.js';
import { Art } from '../components/text.js';
import { useBack, useCommands } from '../hooks/commands.js';
import { useLayout, useStyle } from '../hooks/context.js';

export const WIDEST_PAGE = 96;

interface PageProps {
  readonly title: string;
  readonly content: (width: number, style: Style) => string[];
  /** The key that opened the page, and closes it too. */
  readonly opener?: string;
  /** It opens scrolled far enough to show this line. */
  readonly reaching?: number;
}

/** Text to read, which scrolls when it is long. */
export function Page({ title, content, opener = 'Enter', reaching = 0 }: PageProps): ReactNode {
  const { width, height } = useLayout();
  const lines = content(Math.min(width, WIDEST_PAGE), useStyle());
  const [wanted, setOffset] = useState(reaching + 1 - height);
  const last = Math.max(0, lines.length - height);
  const offset = Math.max(0, Math.min(wanted, last));
  const moves: Record<string, number> = {
    Up: -1,
    Down: 1,
    WheelUp: -3,
    WheelDown: 3,
    PageUp: 1 - height,
    PageDown: height - 1,
    ' ': height - 1,
    Home: -last,
    End: last,
  };
  const legend = useCommands([
    {
      keys: Object.keys(moves),
      shown: '↑↓',
      label: 'scroll',
      isEnabled: last > 0,
      run: (key) => setOffset(offset + moves[key]),
    },
    useBack('Enter', opener),
    {
      keys: ['PageDown'],
      shown: '▼',
      label: 'more below',
      isEnabled: offset < last,
      run: () => setOffset(offset + height - 1),
    },
  ]);
  return (
    <Frame title={title} legend={legend}>
      <Art lines={lines.slice(offset, offset + height)} isFlushLeft={last > 0} />
    </Frame>
  );
}

export function HelpPage({
  commands,
  rules,
  topics,
  more = [],
}: {
  /** Facts about this match, which follow the keys. */
  readonly more?: readonly Topic[];
  readonly commands: readonly Command[];
  readonly rules: Rules;
  /** The titles of the rules that apply, where not all do. */
  readonly topics?: readonly string[];
}): ReactNode {
  const keys = commands.flatMap((command): Topic[] =>
    command.keys && command.help ? [[keysShown(command), command.help]] : [],
  );
  const content = (width: number, style: Style): string[] => [
    style.strong('Keys'),
    ...topicLines([...keys, ...more], width, style),
    '',
    style.strong('Rules'),
    ...topicLines(
      ruleTopics(rules).filter(([title]) => topics?.includes(title) ?? true),
      width,
      style,
    ),
  ];
  return <Page title="Help" content={content} opener="?" />;
}

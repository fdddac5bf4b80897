import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Ranking } from '../../coach/hints.js';
import type { Card } from '../../engine/card.js';
import type { Tone } from '../../terminal/style.js';
import { wrap } from '../../viewer/wording/prose.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { objectName } from '../../words/phrasing.js';
import type { Space } from '../layout.js';
import { Art, Column, Line } from './text.js';

function Row({
  card,
  figures,
  remark = '',
  tone,
}: {
  readonly card: string;
  readonly figures: readonly string[];
  readonly remark?: string;
  readonly tone?: Tone;
}): ReactNode {
  return (
    <Box>
      <Line width={card === '' ? 0 : 6}>{card}</Line>
      <Line width={card === '' ? 16 : 10} align="right" tone={tone}>
        {figures[0]}
      </Line>
      <Line width={8} align="right" tone={tone}>
        {figures[1]}
      </Line>
      <Line tone="good">{` ${remark.split(' ')[0]}`}</Line>
    </Box>
  );
}

interface RankingProps extends Space {
  readonly ranking: Ranking;
  /** Whose cards they are. */
  readonly seat: number;
  readonly voice: Voice;
  readonly cursor?: Card;
}

/** Every option, best first, scrolled to keep the cursor in sight. */
export function RankingPanel({ ranking, seat, voice, cursor, width, rows }: RankingProps): ReactNode {
  const all = ranking.rows;
  const note = wrap(ranking.note, width).map(voice.style.faint);
  const room = rows - note.length - 2;
  const first = Math.max(0, all.findIndex(({ card }) => card === cursor) - room + 1);
  return (
    <Column height={rows} width={width}>
      <Line tone="strong">{`The coach, for ${objectName(voice.names, seat)}`}</Line>
      <Row tone="faint" card="" figures={['Goes out first', all[0].points && 'Points']} />
      {all.slice(first, first + room).map(({ card, goesOut, points, remark }) => (
        <Row
          key={card}
          card={`${card === cursor ? voice.style.accent('▸') : ' '} ${voice.card(card)}`}
          figures={[goesOut, points]}
          remark={remark}
        />
      ))}
      {all.length < room && <Line />}
      <Art lines={note} isFlushLeft />
    </Column>
  );
}

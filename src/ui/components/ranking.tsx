import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Advice } from '../../coach/advice.js';
import type { Card } from '../../engine/card.js';
import type { Tone } from '../../terminal/style.js';
import { rankedRows, rankingNote } from '../../viewer/wording/coach.js';
import { choosePrompt } from '../../viewer/wording/play.js';
import { wrap } from '../../viewer/wording/prose.js';
import type { Space } from './hand.js';
import type { Scene } from './scene.js';
import { Column, Line, Paragraph } from './text.js';

function Row({ cells, tone }: { readonly cells: readonly string[]; readonly tone?: Tone }): ReactNode {
  const [mark, card, goesOut, points, remark] = cells;
  return (
    <Box>
      <Line width={2} tone="accent">
        {mark}
      </Line>
      <Line width={4} tone={tone}>
        {card}
      </Line>
      <Line width={16} align="right" tone={tone}>
        {goesOut}
      </Line>
      <Line width={14} align="right" tone={tone}>
        {points}
      </Line>
      <Line tone="good">{`  ${remark}`}</Line>
    </Box>
  );
}

interface RankingProps extends Space {
  readonly advice: Advice;
  readonly scene: Scene;
  readonly cursor?: Card;
}

/** Every option, best first, scrolled to keep the cursor in sight. */
export function Ranking({ advice, scene: { view, voice }, cursor, width, rows }: RankingProps): ReactNode {
  const all = rankedRows(advice);
  const room = rows - wrap(rankingNote(advice), width).length - 2;
  const first = Math.max(0, all.findIndex(({ card }) => card === cursor) - room + 1);
  return (
    <Column height={rows} justifyContent="center">
      <Line tone="strong">{choosePrompt(view, voice)}</Line>
      <Row tone="faint" cells={['', 'Card', 'Goes out first', advice.isForBooms ? '' : 'Points ahead', '']} />
      {all.slice(first, first + room).map(({ card, goesOut, points, remark }) => (
        <Row key={card} cells={[card === cursor ? '▸' : '', voice.card(card), goesOut, points, remark]} />
      ))}
      {all.length < room && <Line />}
      <Paragraph tone="faint" width={width}>
        {rankingNote(advice)}
      </Paragraph>
    </Column>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Rules } from '../../engine/rules.js';
import { gainOf, type MatchResult, ranking } from '../../engine/scoring.js';
import { PALETTE } from '../../terminal/palette.js';
import { type Style, solid } from '../../terminal/style.js';
import { centre, widthOf } from '../../terminal/width.js';
import { bar } from '../../viewer/wording/bars.js';
import { useStyle } from '../hooks/context.js';
import { Column, Line } from './text.js';

export const widestName = (names: readonly string[]): number => Math.max(...names.map(widthOf));

/** A score, and how close it is to the target, or in a match of rounds to the highest. It turns red near the end where points are bad. */
export function ScoreBar({
  score,
  scores,
  rules,
  width,
}: {
  readonly score: number;
  readonly scores: readonly number[];
  readonly rules: Rules;
  readonly width: number;
}): ReactNode {
  const style = useStyle();
  const share = score / (rules.rounds === null ? rules.target : Math.max(1, ...scores));
  return (
    <Box gap={1} flexShrink={0}>
      <Line width={6} align="right" tone="strong">
        {score}
      </Line>
      <Line>
        {bar(
          share,
          width,
          style,
          style[rules.scoring === 'collect' ? 'good' : score >= 0.8 * rules.target ? 'alarm' : 'accent'],
        )}
      </Line>
    </Box>
  );
}

interface ScoresProps {
  readonly scores: readonly number[];
  readonly rules: Rules;
  readonly names: readonly string[];
  readonly levels: readonly string[];
  readonly width: number;
  readonly rows?: number;
}

/** The running scores against the target, best first. */
export function Scores({ scores, rules, names, levels, width, rows }: ScoresProps): ReactNode {
  const style = useStyle();
  const labels = names.map((name, seat) =>
    [style.seats[seat](name), ...(levels[seat] ? [style.faint(levels[seat])] : [])].join(' '),
  );
  const nameWidth = Math.min(widestName(labels), width - 14);
  return (
    <Column alignSelf="center" height={rows}>
      {ranking({ scores, rules })
        .slice(0, rows)
        .map((seat) => (
          <Box key={seat}>
            <Line width={nameWidth}>{labels[seat]}</Line>
            <ScoreBar score={scores[seat]} scores={scores} rules={rules} width={width - nameWidth - 7} />
          </Box>
        ))}
    </Column>
  );
}

/** A seat's score as a bar of its own, a piece for each round that added to it. A piece shows its points where they fit. */
export function scoreBar(
  { rounds: results, scores }: MatchResult,
  rules: Rules,
  seat: number,
  width: number,
  style: Style,
): string {
  const scale = width / Math.max(1, ...scores);
  let [score, drawn, bar, pieces] = [0, 0, '', 0];
  for (const result of results) {
    const gain = gainOf(result, seat, rules);
    score += gain;
    const length = Math.round(score * scale) - drawn;
    if (length === 0) continue;
    drawn += length;
    // Among very many rounds, one piece stands for several.
    const points = results.length <= width && String(gain).length < length ? String(gain) : '';
    const isOdd = pieces++ % 2 === 1;
    if (style.isSolid)
      bar += solid(centre(points, length), PALETTE.black, isOdd ? PALETTE.white : PALETTE.seats[seat]);
    else bar += style.seats[seat](centre(points, length).replaceAll(' ', isOdd ? '░' : '█'));
  }
  return bar;
}

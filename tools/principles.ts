/*
 * Tests the coach's principles on deals that were not used to find them: npm run principles [-- ROUNDS]
 *
 * The gain does not rest on the coach. Wherever a principle tells two legal cards apart, the real deal is
 * played out after each by medium bots, and the margins are compared.
 */
import { addValue, estimate, noSums } from '../src/bots/arena/estimate.js';
import { createBot, type Level } from '../src/bots/levels.js';
import { choicesInRound } from '../src/coach/decisions.js';
import { PRINCIPLES, reasonsFor } from '../src/coach/principles.js';
import { reviewMatch } from '../src/coach/review.js';
import type { Card } from '../src/engine/card.js';
import { sum } from '../src/engine/lists.js';
import { marginOf } from '../src/engine/scoring.js';
import type { MatchState } from '../src/engine/state.js';
import { perform, playRound } from '../src/match/loop.js';
import { replayRecord, stepsOfRound } from '../src/match/replay.js';
import { percent, signed } from '../src/words/text.js';
import { recordedMatch } from './records.js';

const ROUNDS = Number(process.argv[2] ?? 3000);
const TABLES = [2, 3, 4, 7];
const STYLES: Level[] = ['random', 'easy', 'medium'];
const ROUNDS_A_MATCH = 15;
/** In points. */
const MISTAKE = 2;
const REVIEWED_MATCHES = 3;

const medium = createBot('medium');

async function marginAfter(state: MatchState, seat: number, card: Card): Promise<number> {
  const { results, rules } = await playRound(perform(state, { type: 'play', seat, card }).state, {
    seats: state.scores.map(() => medium),
  });
  return marginOf(results[results.length - 1], seat, rules);
}

const gains = new Map(PRINCIPLES.map((idea) => [idea, TABLES.map(noSums)]));
const explained = new Map(STYLES.map((style) => [style, [] as boolean[]]));

for (const [table, seatCount] of TABLES.entries()) {
  for (let match = 0; match < ROUNDS / ROUNDS_A_MATCH; match++) {
    const levels = Array.from({ length: seatCount }, (_, seat) => STYLES[(match + seat) % STYLES.length]);
    const record = await recordedMatch(levels, `unseen ${seatCount} ${match}`, {
      rounds: ROUNDS_A_MATCH,
      target: 10_000,
    });
    const end = replayRecord(record);
    for (const round of end.results.keys()) {
      const steps = stepsOfRound(record, end, round);
      // Choices in one round share their cards, so each round counts as one value.
      const inRound = new Map(PRINCIPLES.map((idea) => [idea, [] as number[]]));
      for (const { step, view, played } of choicesInRound(record, end, round)) {
        const other = view.legal[(view.legal.indexOf(played) + 1) % view.legal.length];
        const [one, two] = await Promise.all(
          [played, other].map((card) => marginAfter(steps[step].state, view.seat, card)),
        );
        for (const { idea } of reasonsFor(view, played, other)) inRound.get(idea)?.push(one - two);
        for (const { idea } of reasonsFor(view, other, played)) inRound.get(idea)?.push(two - one);
      }
      for (const [idea, sums] of gains) {
        const values = inRound.get(idea) ?? [];
        if (values.length > 0) addValue(sums[table], sum(values) / values.length);
      }
    }
    if (match >= REVIEWED_MATCHES) continue;
    for (const { seat, loss, why } of (await reviewMatch(record, end)).decisions)
      if (loss >= MISTAKE) explained.get(levels[seat])?.push(why.reason !== undefined);
  }
}

console.log(`| Principle | ${TABLES.map((count) => `${count} seats`).join(' | ')} |`);
for (const [idea, tables] of gains) {
  const estimates = tables.filter(({ count }) => count > 0).map(estimate);
  console.log(
    `| ${idea} | ${estimates.map(({ mean, ci95 }) => `${signed(mean)} ±${ci95?.toFixed(1)}`).join(' | ')} |`,
  );
  if (estimates.some(({ mean }) => mean <= 0)) process.exitCode = 1;
}
const share = (all: boolean[]): number => all.filter(Boolean).length / all.length;
const mistakes = [...explained.values()].flat();
for (const [style, own] of [...explained, ['all', mistakes] as const])
  console.log(`Mistakes with a principle, ${style}: ${percent(share(own))} of ${own.length}`);
if (share(mistakes) < 0.75) process.exitCode = 1;

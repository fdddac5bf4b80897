import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { PACK } from '../../src/engine/card.js';
import { ONLOOKER } from '../../src/engine/view.js';
import { Family } from '../../src/family/family.js';
import { newRecord } from '../../src/match/record.js';
import { standard } from '../../src/modes/standard.js';
import { Match } from '../../src/table/match.js';
import { Table } from '../../src/table/table.js';
import { ON_FULL_SCREEN } from '../../src/viewer/manners.js';
import { Viewer } from '../../src/viewer/viewer.js';
import { until } from '../support/deadline.js';
import { houseRules, rearranged, TABLE_SIZES } from '../support/positions.js';
import { seatsAt } from '../support/viewer.js';

const overTheWire = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/** A handle as another machine would meet it: nothing but JSON goes either way. */
const remote = (handle) => ({
  snapshot: () => overTheWire(handle.snapshot()),
  subscribe: (onChange) => handle.subscribe(onChange),
  act: (...words) => handle.act(...overTheWire(words)),
  noteShown: (id) => handle.noteShown(id),
  undo: () => handle.undo(),
});

/** Takes every snapshot again with the cards that its seat may not see moved about, and finds it the same. */
function expectNoSecrets(table, match, seed) {
  const { state } = match;
  for (const seat of [ONLOOKER, ...state.scores.keys()]) {
    const snapshot = table.sit(seat).snapshot();
    const { hands, stock, turn } = state.round;
    const text = JSON.stringify(snapshot);
    expect(JSON.parse(text)).toEqual(snapshot);
    const secrets = [...stock, ...(turn === null ? [] : hands.filter((_, each) => each !== seat).flat())];
    expect([...secrets, match.seed].filter((secret) => text.includes(`"${secret}"`))).toEqual([]);
    // When a round is over the hands are public, and only the stock can be moved.
    match.state =
      turn === null
        ? { ...state, round: { ...state.round, stock: stock.toReversed() } }
        : rearranged(state, seat, seed);
    expect(JSON.stringify(table.sit(seat).takeSnapshot())).toBe(text);
    match.state = state;
  }
}

test.each(TABLE_SIZES)(
  'at %i seats, viewers play whole matches in JSON, and none learns a hidden card',
  (seatCount) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), houseRules(seatCount), async (seed, house) => {
        const random = new Random(seed);
        const seats = parseLineup(['Ann', 'Bo', 'bot', 'Cy', 'Di', 'bot:random', 'Ed'].slice(0, seatCount));
        const match = new Match(newRecord(seats, { ...house, rounds: 2 }, `secret ${seed}`));
        const table = new Table(standard(new Family(), match));
        const preferences = { settings: { speed: 'instant' } };
        // Three screens share the people among them at random, and a fourth only watches.
        const screenOf = match.people.map(() => random.below(3));
        const viewers = [0, 1, 2, 3].map(
          (screen) =>
            new Viewer(
              seatsAt(
                table,
                match.people.filter((_, place) => screenOf[place] === screen),
                remote,
              ),
              preferences,
              ON_FULL_SCREEN,
            ),
        );
        const playing = table.play(preferences);
        let checked = null;
        const takeTurns = async () => {
          if (checked !== table.sit(ONLOOKER).snapshot()) expectNoSecrets(table, match, seed);
          checked = table.sit(ONLOOKER).snapshot();
          for (const viewer of viewers) {
            const { prompt, view, seats: own } = viewer.getSnapshot();
            expect([ONLOOKER, ...own]).toContain(view.seat);
            if (random.below(20) === 0) viewer.undo();
            else if (prompt?.kind !== 'choose') viewer.answer(prompt?.kind);
            else
              await viewer.play(
                random.below(4) === 0 ? PACK[random.below(52)] : view.legal[random.below(view.legal.length)],
              );
          }
          await new Promise(setImmediate);
        };
        await until(
          () => table.sit(ONLOOKER).snapshot().isOver,
          () => 'The match never ended.',
          takeTurns,
        );
        await playing;
        for (const viewer of viewers) expect(viewer.getSnapshot().result.scores).toEqual(match.state.scores);
      }),
      { seed: seatCount, numRuns: 3 },
    ),
);

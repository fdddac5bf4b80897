/* Each kind of comment is checked against what the record goes on to show, and never by reading its sentence. */

import { expect, test } from 'vitest';
import { Commentator } from '../../src/coach/commentator.js';
import { momentsAt } from '../../src/coach/moments.js';
import { playedCards } from '../../src/coach/tracker.js';
import { handPoints, matches, PACK } from '../../src/engine/card.js';
import { forcedAction } from '../../src/engine/reducer.js';
import { boomsBySeat, isFinished, placesOf, scoreboardOf } from '../../src/engine/scoring.js';
import { legalCards, tricksOf } from '../../src/engine/trick.js';
import { ONLOOKER, viewOf } from '../../src/engine/view.js';
import { perform } from '../../src/match/loop.js';
import { replayRecord, stepsOfRound } from '../../src/match/replay.js';
import { seesHandOf } from '../../src/table/destination.js';
import { makeStyle } from '../../src/terminal/style.js';
import { range } from '../../src/viewer/command.js';
import { commentText } from '../../src/viewer/wording/comments.js';
import { textVoice } from '../../src/viewer/wording/voice.js';
import { recordedMatch } from '../../tools/records.js';
import { call } from '../support/call.js';
import { newHome } from '../support/program.js';

const RULES = [
  {},
  { aces: 'low', target: 100 },
  { scoring: 'collect', target: 200 },
  { booms: 4 },
  { rounds: 4, deal: 3 },
];
const SIGHTS = ['all', 'none', 0];

/** Every step of a match as a watcher sees it, beside the truth. */
function* placesIn(record, sight) {
  const end = replayRecord(record);
  for (const round of record.rounds.keys()) {
    const steps = stepsOfRound(record, end, round);
    for (const step of range(0, steps.length)) {
      const isAtScores = step === steps.length;
      const { state } = steps[Math.min(step, steps.length - 1)];
      const hands = state.round.hands.map((hand, seat) =>
        isAtScores || seesHandOf(sight, seat) ? hand : undefined,
      );
      yield {
        seen: { view: viewOf(state, ONLOOKER), hands, rounds: state.results, isAtScores },
        state,
        steps,
        step,
        round,
      };
    }
  }
}

const matchesToCheck = Promise.all(
  range(2, 7).flatMap((seats) =>
    RULES.map((rules, place) => {
      const levels = range(1, seats).map((seat) => ['medium', 'easy', 'random'][(seat + place) % 3]);
      return recordedMatch(levels, `comments ${seats} ${place}`, {
        ...rules,
        headStart: levels.map((_, seat) => (place === 1 ? seat % 3 : 0)),
      });
    }),
  ),
);

/** Who goes out in the trick if this card is led, found by playing it out. */
function outAfterLeading(state, card) {
  let now = perform(state, { type: 'play', seat: state.round.turn, card }).state;
  while (now.round.turn !== null && now.round.trick.length > 0) {
    const { turn, hands, trick } = now.round;
    now = perform(
      now,
      forcedAction(now.round) ?? { type: 'play', seat: turn, card: legalCards(hands[turn], trick)[0] },
    ).state;
  }
  return now.round.turn === null ? now.results.at(-1).winner : undefined;
}

/** The state in which the latest trick was about to be led. */
const beforeLatestLead = ({ steps, step }) =>
  steps.slice(0, Math.min(step, steps.length - 1)).findLast(({ state }) => state.round.trick.length === 0)
    .state;
const turnsOf = (state) => tricksOf(state.round.history).at(-1).turns;
const lacks = (state, seat, led) => !state.round.hands[seat].some((card) => matches(card, led));
const fitting = (stock, led) => stock.filter((card) => matches(card, led)).length;
const finalOf = ({ steps }) => steps.at(-1).state;
const placeOf = (state, seat) => placesOf(scoreboardOf(state))[seat];
const isLedBy = (at, seat, led) => turnsOf(at.state)[0].seat === seat && turnsOf(at.state)[0].card === led;

const IS_TRUE = {
  'match point': ({ seat }, { state }) => boomsBySeat(state)[seat] === state.rules.booms - 1,
  'last round': ({ seat, chaser, gap }, at) =>
    isFinished(finalOf(at)) &&
    placeOf(at.state, seat) === 1 &&
    placeOf(at.state, chaser) === 2 &&
    Math.abs(at.state.scores[seat] - at.state.scores[chaser]) === gap,
  'on the brink': ({ seat, gap }, { state: { rules, scores } }) =>
    rules.scoring === 'penalty' && !rules.booms && scores[seat] + gap === rules.target,
  'nearly home': ({ seat, gap }, { state: { rules, scores } }) =>
    rules.scoring === 'collect' && scores[seat] + gap === rules.target,
  danger: ({ seat, risky, safe, letsOut }, { state }) =>
    state.round.turn === seat &&
    outAfterLeading(state, risky) === letsOut &&
    outAfterLeading(state, safe) === undefined,
  trapped: ({ seat }, { state }) =>
    state.round.hands[seat].every((card) => ![seat, undefined].includes(outAfterLeading(state, card))),
  unstoppable: ({ seat }, at) =>
    at.step === at.steps.length - 2 && finalOf(at).results.at(-1).winner === seat,
  'fatal lead': ({ seat, led, safe, letsOut }, at) =>
    isLedBy(at, seat, led) &&
    outAfterLeading(beforeLatestLead(at), led) === letsOut &&
    outAfterLeading(beforeLatestLead(at), safe) === undefined,
  'narrow escape': ({ seat, led, risky, letsOut }, at) =>
    isLedBy(at, seat, led) &&
    outAfterLeading(beforeLatestLead(at), led) === undefined &&
    outAfterLeading(beforeLatestLead(at), risky) === letsOut,
  'way out': ({ seat, led }, { state }) => state.round.hands[seat].length === 1 && !lacks(state, seat, led),
  'nobody follows': ({ seat, led }, { state }) =>
    state.round.hands.every((_, other) => other === seat || lacks(state, other, led)),
  'stopped short': ({ seat, led }, { state }) =>
    state.round.hands[seat].length === 1 && lacks(state, seat, led),
  'thin stock'({ seat, led, fitting: count, stock }, { state, steps, step }) {
    const draw = steps.findIndex(({ action }, at) => at > step && action.type === 'draw');
    return (
      steps[draw].action.seat === seat &&
      state.round.stock.length === stock &&
      fitting(state.round.stock, led) === count
    );
  },
  'waiting for': ({ seat, card }, { state }) => String(state.round.hands[seat]) === card,
  fistful: ({ seat, points, threat }, { state: { round } }) =>
    handPoints(round.hands[seat]) === points && round.hands[threat].length === 1,
  'big hand': ({ seat, size, threat }, { state: { round } }) =>
    round.hands[seat].length === size && round.hands[threat].length === 1,
  'lucky draw'({ seat, card, fitting: count, stock }, { steps, step }) {
    const { round } = steps[step - 1].state;
    return (
      round.turn === seat &&
      round.stock[0] === card &&
      round.stock.length === stock &&
      fitting(round.stock, round.trick[0].card) === count &&
      steps[step - 1].events.at(-1).type !== 'draw'
    );
  },
  'drew the winner': ({ seat, card }, { state }) =>
    state.round.turn === seat &&
    state.round.history.some((event) => event.type === 'draw' && event.card === card) &&
    turnsOf(state).some((turn) => turn.card === card),
  'long dig': ({ seat, drawn, before }, { steps, step, state }) =>
    steps[step - drawn].state.round.hands[seat].length === before &&
    steps[step - drawn].state.round.stock.length - state.round.stock.length === drawn,
  'dry dig': ({ seat, drawn }, { steps, step }) =>
    steps[step].action.type === 'pass' &&
    steps[step].action.seat === seat &&
    steps[step - drawn - 1].state.round.stock.length === drawn,
  'run of tricks'({ seat, length }, { state }) {
    const winners = tricksOf(state.round.history)
      .map(({ winner }) => winner)
      .reverse();
    return winners.slice(0, length).every((winner) => winner === seat) && winners[length] !== seat;
  },
  comeback: ({ seat, peak }, { state, steps }) =>
    state.round.hands[seat].length === 0 &&
    Math.max(...steps.map((each) => each.state.round.hands[seat].length)) === peak,
  pipped: ({ seat, card, winner }, { state: { round } }) =>
    seat === (winner + 1) % round.hands.length &&
    String(round.hands[seat]) === card &&
    matches(card, round.trick[0].card) &&
    round.trick.every((play) => play.seat !== seat),
  'run of Booms': ({ seat, length }, { state: { results } }) =>
    results.slice(-length).every(({ winner }) => winner === seat) && results.at(-length - 1)?.winner !== seat,
  'new leader': ({ seat, wasLast }, { state, steps }) =>
    placeOf(state, seat) === 1 && placeOf(steps[0].state, seat) > (wasLast ? state.scores.length - 1 : 1),
  caught: ({ seat, size, points }, { state }) =>
    state.round.hands[seat].length === size && state.results.at(-1).points[seat] === points,
  'clean round': ({ seat }, { steps, state }) =>
    state.round.hands[seat].length === 0 &&
    !steps.some(({ action }) => action.type === 'draw' && action.seat === seat),
};

const NAMES = ['Ann', 'You', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const spoken = textVoice(NAMES, makeStyle({}, 0), true);

test.each(SIGHTS)(
  'every moment is true, and every way of saying it is short and names no hidden card, seeing %s',
  async (sight) => {
    const kinds = new Set();
    for (const record of await matchesToCheck)
      for (const at of placesIn(record, sight))
        for (const moment of momentsAt(at.seen)) {
          kinds.add(moment.kind);
          if (!IS_TRUE[moment.kind](moment, at))
            expect.fail(`${JSON.stringify(moment)} at round ${at.round}, step ${at.step} of ${record.seed}`);
          const shown = [...playedCards(at.seen.view), ...at.seen.hands.flat()];
          const named = Object.values(moment).filter((value) => PACK.includes(value));
          expect(named.filter((card) => !shown.includes(card))).toEqual([]);
          for (const variant of [0, 1, 2]) {
            const text = commentText({ moment, variant }, spoken);
            if (
              text.split(' ').length > 20 ||
              /%|\d\.\d|You's|[Yy]ou (is|has|was)|^[a-z]|[.!?] [a-z]/.test(text)
            )
              expect.fail(text);
          }
        }
    if (sight === 'all')
      expect(Object.keys(IS_TRUE).filter((kind) => !kinds.has(kind))).toEqual(['big hand']);
    else expect(kinds).toContain('big hand');
  },
);

function commentsByRound(record, sight) {
  const rounds = record.rounds.map(() => ({ commentator: new Commentator(), comments: [] }));
  for (const at of placesIn(record, sight)) {
    const comment = rounds[at.round].commentator.see(at.seen);
    if (comment) rounds[at.round].comments.push(comment);
    rounds[at.round].last = at;
  }
  return rounds;
}

test('with the hands open, a lead that lets someone out when a safe one was there is always noticed, and only then', async () => {
  let fatal = 0;
  for (const record of await matchesToCheck)
    for (const { comments, last } of commentsByRound(record, 'all')) {
      const before = beforeLatestLead(last);
      const hand = before.round.hands[before.round.turn];
      const wasFatal = hand.length > 1 && hand.some((card) => outAfterLeading(before, card) === undefined);
      expect(comments.filter(({ moment }) => moment.kind === 'fatal lead')).toHaveLength(Number(wasFatal));
      fatal += Number(wasFatal);
    }
  expect(fatal).toBeGreaterThan(20);
});

test.each(['one', 'two', 'three'])(
  'over 60 rounds of four bots it says little, and seldom the same (%s)',
  async (seed) => {
    const record = await recordedMatch(Array(4).fill('medium'), seed, { rounds: 60, target: 10_000 });
    const rounds = commentsByRound(record, 'all').map(({ comments }) => comments);
    const voice = { ...spoken, names: Array(4).fill('X'), card: () => 'X' };
    const bare = (text) => text.replace(/\d+|an? \w+ or an? \w+|no \w+ and no \w+/g, 'N');
    const sentences = rounds.flat().map((comment) => bare(commentText(comment, voice)));
    const counts = [...new Set(sentences)].map((each) => sentences.filter((other) => other === each).length);
    expect(counts.length).toBeGreaterThanOrEqual(25);
    expect(Math.max(...counts)).toBeLessThanOrEqual(sentences.length / 8);
    expect(Math.max(...rounds.map(({ length }) => length))).toBeLessThanOrEqual(4);
    expect(rounds.filter(({ length }) => length >= 2).length).toBeGreaterThanOrEqual(54);
    console.log(
      seed,
      sentences.length / 60,
      counts.length,
      Math.max(...counts) / sentences.length,
      rounds.filter(({ length }) => length >= 2).length,
    );
  },
);

test('a pipe gets the same comments from a watched match and from its replay, and none that names a hidden card', async () => {
  const home = newHome();
  const commentsOf = async (...args) => (await call(args, { home })).stdout.match(/^Comment: .*/gm);
  const live = await commentsOf('watch', '--seed', '5', '--rounds', '2', '--open', '--save', 'm.json');
  expect(live.join('\n')).toMatch(/Fuse led 9♦ straight to Spark\. 4♥ was safe/);
  expect(await commentsOf('replay', 'm.json', '--open')).toEqual(live);
  const { stdout } = await call(['replay', 'm.json'], { home });
  for (const round of stdout.split(/^Round \d+\. /m).slice(1))
    for (const { 0: comment, index } of round.matchAll(/^Comment: .*/gm))
      for (const card of comment.match(/\w+[♠♥♣♦]/g) ?? []) expect(round.slice(0, index)).toContain(card);
  expect(stdout).toMatch(/held.*\nComment: .*4♥.*\nScores:/);
});

import { expect, test, vi } from 'vitest';
import { advise, ratingOf } from '../../src/coach/advice.js';
import { choicesInRound } from '../../src/coach/decisions.js';
import { marksOf } from '../../src/coach/hints.js';
import { markOf } from '../../src/coach/marks.js';
import { reviewMatch } from '../../src/coach/review.js';
import { makeRecordText } from '../../src/match/format.js';
import { replayRecord } from '../../src/match/replay.js';
import { think } from '../../src/runtime/thinking.js';
import { openMatch } from '../../src/storage/matches.js';
import { recordedMatch } from '../../tools/records.js';
import { call, callJson } from '../support/call.js';
import { setClock } from '../support/daily.js';
import { fixture, newHome } from '../support/program.js';

test('a match for stars is judged as its hints are, and never by points', async () => {
  const record = await recordedMatch(['random', 'random', 'random'], 'stars', { booms: 2, deal: 4 });
  const end = replayRecord(record);
  const { decisions } = await reviewMatch(record, end);
  const choices = end.results.flatMap((_, round) => choicesInRound(record, end, round));
  expect(decisions.filter(({ loss }) => loss > 0).length).toBeGreaterThan(2);
  for (const [place, { played, best, loss, why, cards }] of decisions.entries()) {
    const hint = await think(advise(choices[place].view));
    expect([best, loss]).toEqual([loss > 0 ? hint.cards[0].card : played, ratingOf(hint, played).loss]);
    expect(cards[0].counts.goesOut).toBeCloseTo(Math.max(...cards.map(({ counts }) => counts.goesOut)));
    expect(why.reason?.idea).not.toBe('shed');
  }
  const { stdout } = await call(['review', 'm.json'], {
    home: newHome({ 'm.json': makeRecordText(record) }),
  });
  expect(stdout).toMatch(/was (poor|so-so), and/);
  expect(stdout).not.toMatch(/point|kind|star|%/i);
});

test('a second hint gives each card the mark that the review gives it', async () => {
  const record = await recordedMatch(['random', 'random', 'random'], 'marks', { rounds: 1 });
  const end = replayRecord(record);
  const { decisions } = await reviewMatch(record, end);
  const choices = end.results.flatMap((_, round) => choicesInRound(record, end, round));
  for (const [place, decision] of decisions.entries()) {
    const marks = marksOf(await think(advise(choices[place].view)));
    const { mark } = marks.find(({ card }) => card === decision.played);
    expect(mark === 'best' ? 'good' : mark).toBe(markOf(decision));
  }
  expect(new Set(decisions.map(markOf)).size).toBe(3);
});

test('the best play is a card that the hint would have named, and never one that was only close to it', async () => {
  const { record } = openMatch(fixture('refereed/4-seats.json'));
  const first = { ...record, rounds: record.rounds.slice(0, 1) };
  const review = () => reviewMatch(first, replayRecord(first));
  const { decisions } = await review();
  const close = decisions.find(({ gain, played, cards }) => gain > 0 && played !== cards[0].card);
  // With every other card put down to a hint, it is the only one left to praise.
  first.rounds[0].hinted = first.rounds[0].plays.filter((card) => card !== close.played);
  expect((await review()).people.find(({ seat }) => seat === close.seat).bestPlay).toBeNull();
});

test('a lead that is sure to let a last card out is explained by that card', async () => {
  const home = newHome();
  setClock('2026-12-26');
  await call(['daily'], { home, input: 'JH\n5S\n7D\n2D\nJS\n7S\n9S\n' });
  vi.useRealTimers();
  const blunder = (await callJson(['review'], { home })).decisions.at(-1);
  expect(blunder).toMatchObject({ played: '9S', best: 'KD', loss: 13.01, why: { idea: 'block' } });
  expect(blunder.why.text).toBe("Spark's last card had to be a spade.");
});

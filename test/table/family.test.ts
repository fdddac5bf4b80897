import { expect, test } from 'vitest';
import { Random } from '../../src/bots/search/random.js';
import { parseLineup } from '../../src/cli/seats.js';
import { awardsFor } from '../../src/coach/awards.js';
import { viewOf } from '../../src/engine/view.js';
import { Family } from '../../src/family/family.js';
import { replayRecord } from '../../src/match/replay.js';
import { minutesFor } from '../../src/menus/lengths.js';
import { rematchOf, startMatch } from '../../src/table/start.js';
import { awardText } from '../../src/viewer/wording/awards.js';
import { recordedMatch } from '../../tools/records.js';
import { newHome } from '../support/program.js';
import { arrangedMatch, sit } from '../support/viewer.js';

const TWO = ['Ann', 'Bo'];

async function afterLead(hands, stock, card) {
  const table = await sit(arrangedMatch(TWO, hands, stock));
  await table.after(() => table.game.answer('handover'));
  await table.after(() => table.game.play(card));
  return table;
}

test('a draw and a last card need no handover, and show no card that is kept', async () => {
  const { game, after, wait } = await afterLead(['AH 2C', '3S 4S'], '9D 5H', 'AH');
  expect(game.getSnapshot().prompt).toMatchObject({ kind: 'draw', seat: 1 });
  expect(JSON.stringify(await after(() => game.answer('draw')))).not.toMatch(/9D|3S/);
  await after(() => game.answer('draw'));
  const shouting = await wait();
  expect(shouting.prompt).toMatchObject({ kind: 'shout', seat: 0 });
  expect(JSON.stringify(shouting)).not.toContain('2C');
  await after(() => game.answer('shout'));
  expect((await wait()).ended.winner).toBe(0);
});

test('a turn with one legal card keeps its handover, and its card can be taken back like any other', async () => {
  const { game, after, match } = await afterLead(['AH 2C 3C', '3H 4S 5S'], '', 'AH');
  expect(game.getSnapshot().prompt).toMatchObject({ kind: 'handover', seat: 1 });
  await after(() => game.answer('handover'));
  await after(() => game.play());
  expect(await after(() => game.undo())).toMatchObject({
    prompt: { kind: 'handover', seat: 1 },
    view: { hand: [] },
  });
  expect(match.record.rounds[0].plays).toEqual(['AH']);
  expect((await after(() => game.undo())).remark.kind).toBe('too-late-to-undo');
});

test.each([
  ['the next hand has been seen, even if it is covered again', '3H 4S', (game) => game.answer('handover')],
  ['the table has said that the next hand cannot follow', '3S 4S', () => {}],
])('a card stays played once %s', async (_, hand, deed) => {
  const { game, after, match } = await afterLead(['AH 2C', hand], '', 'AH');
  await after(() => deed(game));
  await after(() => game.cover());
  expect((await after(() => game.undo())).remark.kind).toBe('too-late-to-undo');
  expect(match.record.rounds[0].plays).toEqual(['AH']);
});

test.each([1, 2, 3, 4, 5, 6])(
  'random commands never put a secret in a snapshot, nor a hand before its handover (%i)',
  async (seed) => {
    newHome();
    const random = new Random(seed);
    const match = startMatch(new Family(), parseLineup(['Ann', 'Bo', 'bot', 'Cy']), {
      seed: String(seed),
      rules: { deal: 3, headStart: [0, 1, 0, 0] },
    });
    match.autosave.save = () => {};
    const { game, after, wait } = await sit(match, { settings: { reducedMotion: false } });
    const deeds = [
      ...['handover', 'draw', 'shout', 'go-on'].map((kind) => () => game.answer(kind)),
      () => game.play(),
      () => game.undo(),
      () => game.cover(),
      () => game.skipWait(),
      wait,
    ];
    let owner = -1;
    for (let turn = 0; turn < 1200; turn++) {
      const deed = random.below(deeds.length);
      const { prompt } = game.getSnapshot();
      if (deed === 0 && prompt?.kind === 'handover') owner = prompt.seat;
      const { ended, ...table } = await after(deeds[deed]);
      if (table.prompt?.kind !== 'choose') owner = -1;
      const { hands, stock, turn: onTurn } = match.state.round;
      const secrets = [...hands.filter((_, seat) => seat !== owner).flat(), ...stock];
      const text = JSON.stringify(table, (_, value) => (ended && value === ended ? undefined : value));
      expect(secrets.filter((card) => text.includes(`"${card}"`))).toEqual([]);
      expect(ended === undefined).toBe(onTurn !== null);
    }
    expect(match.record.rounds.flatMap(({ plays }) => plays).length).toBeGreaterThan(15);
  },
);

test('with the hands open there is no handover, and a bot still gets only its view', async () => {
  newHome();
  const views = [];
  const choose = (view) => views.push([view, viewOf(match.state, 1)]) && view.legal[0];
  const match = startMatch(new Family(), parseLineup(['Ann', 'bot:./b.mjs', 'Bo']), {
    seed: '1',
    isOpen: true,
    moduleBots: new Map([[1, { choose }]]),
  });
  const { game, after, wait } = await sit(match);
  expect(game.getSnapshot()).toMatchObject({
    prompt: { kind: 'choose', seat: 0 },
    openHands: match.state.round.hands,
  });
  await after(() => game.play());
  expect(await wait()).toMatchObject({
    prompt: { kind: expect.stringMatching(/choose|draw/), seat: 2 },
    view: { seat: 2 },
  });
  expect(views[0][0]).toEqual(views[0][1]);
});

test('movement takes its time out of the pauses, and a key ends it', async () => {
  const played = async (reducedMotion) => {
    const table = await sit(arrangedMatch(['Ann', 'bot'], ['AH 2C 3C', '3H 4S 5S']), {
      settings: { reducedMotion },
    });
    const started = performance.now();
    const { motion } = await table.after(() => table.game.play('AH'));
    const ended = (await table.after(() => table.game.endMotion())).motion;
    await table.wait();
    return { motion, ended, ms: performance.now() - started };
  };
  const still = await played(true);
  expect(still.motion).toBeUndefined();
  expect(await played(false)).toEqual({
    motion: { kind: 'play', seat: 0, ms: 280 },
    ended: undefined,
    ms: still.ms,
  });
});

test('a match cut short ends with its round, in version 1, and its rematch is whole', async () => {
  newHome();
  const { game, after, wait, match } = await sit(arrangedMatch(['Ann', 'bot'], ['AH', '3H']));
  await after(() => game.toggleLastRound());
  await after(() => game.play());
  await wait();
  expect((await after(() => game.answer('go-on'))).stage).toBe('over');
  expect([match.record.rules.rounds, rematchOf(new Family(), match).state.rules.rounds]).toEqual([1, null]);
});

test('a match that is cut short at the scores still has its awards', async () => {
  newHome();
  const { game, after, wait } = await sit(arrangedMatch(['Ann', 'bot'], ['AH', '3H']));
  await after(() => game.play());
  expect(await wait()).toMatchObject({ stage: 'scores', awards: undefined });
  expect(await after(() => game.toggleLastRound())).toMatchObject({ stage: 'over', awards: [{ seat: 0 }] });
});

test('the tutor can be on for one person alone', async () => {
  const isTutored = async (leader, tutor) => {
    const match = arrangedMatch(TWO, ['9S KD', '9D 4C'], '', leader);
    match.record.seats[1].tutor = true;
    return (await sit(match, { settings: { tutor } })).table.sit(leader).snapshot().request.isCoached;
  };
  expect([await isTutored(0, false), await isTutored(1, false), await isTutored(0, true)]).toEqual([
    false,
    true,
    true,
  ]);
});

test('an award is worth a boast, nobody has two, and none is given twice', async () => {
  const given = [];
  for (let seed = 0; seed < 40; seed++) {
    const record = await recordedMatch(Array(2 + (seed % 6)).fill('random'), String(seed), {
      rounds: 1 + (seed % 4),
    });
    const awards = awardsFor(record);
    const { results } = replayRecord(record);
    const boomsOf = (seat) => results.filter(({ winner }) => winner === seat).length;
    for (const part of ['seat', 'feat'])
      expect(new Set(awards.map((award) => award[part])).size).toBe(awards.length);
    for (const { seat, feat, count } of awards) {
      if (feat === 'booms') {
        expect([...record.seats.keys()].filter((each) => boomsOf(each) >= count)).toEqual([seat]);
        expect(count).toBe(boomsOf(seat));
      }
      if (['ace', 'booms in a row'].includes(feat)) expect(boomsOf(seat)).toBeGreaterThanOrEqual(count);
    }
    given.push(...awards.map(awardText));
  }
  expect(given.filter((text) => /^[123] tricks|^[12] Booms|Booms: 1|Climbed 1 /.test(text))).toEqual([]);
  expect(new Set(given.map((text) => text.replace(/\d+/g, ''))).size).toBeGreaterThan(4);
});

test('a match is estimated to take longer with more rounds, more people and a slower pace', async () => {
  const minutes = (seats, speed) => minutesFor({ seats: parseLineup(seats), rules: {} }, speed);
  const [one, three, five, , full] = await minutes(['Ann', 'bot', 'bot'], 'normal');
  expect([one < three, three < five, five < full]).toEqual([true, true, true]);
  expect((await minutes(['Ann', 'Bo', 'Cy'], 'normal'))[4]).toBeGreaterThan(full);
  expect((await minutes(['Ann', 'bot', 'bot'], 'slow'))[4]).toBeGreaterThan(full);
});

test('without handovers, a family is estimated to take well under two thirds of the time', async () => {
  const table = { seats: parseLineup(['Ann', 'Bo', 'Cy']), rules: {} };
  const [passing, faceUp] = await Promise.all([true, false].map((has) => minutesFor(table, 'normal', has)));
  expect(faceUp[4]).toBeLessThan(0.6 * passing[4]);
});

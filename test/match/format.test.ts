import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resultOf } from '../../src/engine/scoring.js';
import { makeRecordText } from '../../src/match/format.js';
import { namesOf } from '../../src/match/lineup.js';
import { replayRecord } from '../../src/match/replay.js';
import { InputError } from '../../src/runtime/errors.js';
import { KeyReader } from '../../src/storage/json/keys.js';
import { parseRecord } from '../../src/storage/match-reading.js';
import { call } from '../support/call.js';
import { fixture, newHome, readJson } from '../support/program.js';

const text = readFileSync(fixture('refereed/3-seats.json'), 'utf8');
const read = (content) => resultOf(replayRecord(parseRecord(Buffer.from(content))));

function edited(change) {
  const match = JSON.parse(text);
  change(match);
  return JSON.stringify(match);
}

const respelt = (spell) =>
  edited((match) => {
    for (const round of match.rounds)
      Object.assign(round, { deck: spell(round.deck), plays: spell(round.plays) });
  });

const withPlay = (round, place, card) =>
  edited((match) => {
    match.rounds[round].plays = match.rounds[round].plays.split(' ').toSpliced(place, 1, card).join(' ');
  });

describe('a file that went through an editor reads the same', () => {
  const symbols = { S: '♠', H: '♥', C: '♣', D: '♦' };
  test.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['lower case', text.toLowerCase()],
    ['upper case', text.replace(/: ".*"/g, (value) => value.toUpperCase())],
    ['commas and spaces', respelt((list) => ` ${list.replaceAll(' ', ' ,  ')}, `)],
    ['T for ten', respelt((list) => list.replaceAll('10', 'T'))],
    ['the suit first', respelt((list) => list.replace(/(\w+)(\w)/g, '$2$1'))],
    ['suit symbols', respelt((list) => list.replace(/[SHCD]/g, (suit) => symbols[suit]))],
    ['lists of cards', respelt((list) => list.split(' '))],
    ['keys in upper case', text.replace(/"\w+":/g, (key) => key.toUpperCase())],
    ['comments and trailing commas', `// mine\n${text.replace(/"\n/g, '", /* "[ */\n')}`],
    ['numbers in quotes', text.replace(/: (\d+)/g, ': "$1"')],
    ['no rules', edited((match) => delete match.rules)],
    ['odd optional fields', edited((match) => Object.assign(match, { seed: {}, updated: 5 }))],
  ])('%s', (_, content) => expect(read(content)).toEqual(read(text)));
});

test('unknown fields are kept when a match is saved back', () => {
  const content = edited((match) => {
    for (const part of [match, match.rules, match.seats[0], match.rounds[0]])
      part.myNote = { by: 'an editor' };
  });
  expect(JSON.parse(makeRecordText(parseRecord(Buffer.from(content))))).toEqual({
    ...JSON.parse(content),
    version: 3,
  });
});

test.each([
  ['', /empty/],
  [text.slice(0, 900), /cut off/],
  [text.slice(0, text.indexOf('},') + 1), /cut off/],
  [text.replace('"rules"', 'rules'), /line 4: .*not valid JSON/],
  [text.replace('"version": 1,', '"version": 1'), /line 4: .*a comma is missing/],
  [text.replace('"version": 1', '"version": one'), /line 3: .*"one" makes no sense/],
  [text.replace('"go-boom"', '“go-boom”'), /line 2: .*straight double quotes/],
  [text.replace('"go-boom"', '"go-boom'), /line 2: .*closing quote/],
  [`\n\n${text}}`, /line \d+: .*more after the last/],
  [
    edited((match) => Object.assign(match, { version: 2, rules: { headStart: [1] } })),
    /"rules.headStart" must be .* each of the 3 seats/,
  ],
  ['PK\x03\x04', /not a Go Boom/],
  ['{"name":"another program"}', /not a Go Boom match/],
  ['[]', /not a Go Boom match/],
  [edited((match) => Object.assign(match, { version: 4, rounds: 'new' })), /version 4, from a newer/],
  [edited((match) => delete match.seats), /"seats" is missing/],
  [edited((match) => match.seats.splice(1)), /"seats" must number 2 to 7/],
  [edited((match) => Object.assign(match.seats[1], { kind: 'cat' })), /seat 2: "kind" must be human or bot/],
  [edited((match) => Object.assign(match.rules, { target: 0 })), /"rules.target" must be/],
  [edited((match) => Object.assign(match.rounds[2], { dealer: 3 })), /round 3: dealer 3 is not at the table/],
  [text.replace('6C AC 3H', '6C 6C 3H'), /round 1: the deck holds 6C twice/],
  [text.replace('6C AC 3H', '6C 3H'), /round 1: the deck has 51 cards/],
  [withPlay(2, 11, 'XX'), /round 3, play 12: "XX" is not a card/],
  [withPlay(0, 0, '4C'), /round 1, play 1: .*Player 1 does not hold it/],
  [withPlay(0, 1, '7C'), /round 1, play 2: .*neither the suit nor the rank of AS/],
  [withPlay(0, 13, 'QD'), /round 1, play 14: .*had to draw and play 3D/],
  [withPlay(0, 21, '2H'), /round 1, play 22: 2H is played after the Boom/],
  [withPlay(0, 20, ''), /round 2: .*before round 1 has ended/],
  [edited((match) => match.rounds.push(match.rounds[0])), /round 13: .*after the match has ended/],
])('a bad file is refused with the place and the cause (%#)', (content, message) => {
  expect(() => read(content)).toThrow(InputError);
  expect(() => read(content)).toThrow(message);
});

test.each([
  [(match) => Object.assign(match.rules, { follow: 'previous' }), 'Ignored "follow" (not known)'],
  [(match) => Object.assign(match.rules, { taregt: 40 }), 'Ignored "taregt" (is it "target"?)'],
  [(match) => Object.assign(match.rounds[0], { Plays: '' }), 'Ignored "Plays" (there is "plays" too)'],
  [(match) => Object.assign(match.seats[0], { levle: 'hard' }), 'Ignored "levle" (is it "level"?)'],
  [(match) => Object.assign(match, { target: 40 }), 'Ignored "target" (not known)'],
  [(match) => Object.assign(match.seats[0], { kind: 'bot', skill: 'hard' }), 'Ignored "skill" (not known)'],
  [(match) => Object.assign(match, { myNote: 1 }), undefined],
])('a key that has no effect is named (%#)', (change, notice) => {
  const keys = new KeyReader();
  parseRecord(Buffer.from(edited(change)), keys);
  expect(keys.notice).toBe(notice);
});

test('a head start has no effect in version 1, is named, and is not lost', () => {
  const keys = new KeyReader();
  const record = parseRecord(
    Buffer.from(edited((match) => Object.assign(match.rules, { headStart: [1, 0, 0] }))),
    keys,
  );
  expect(keys.notice).toContain('"headStart" (it needs "version": 2)');
  expect(read(makeRecordText(record))).toEqual(read(text));
  expect(makeRecordText(record)).toContain('headStart (ignored)');
});

test('a key that is written twice is named', () => {
  const keys = new KeyReader();
  parseRecord(Buffer.from(text.replace('"target"', '"target": 40, "target"')), keys);
  expect(keys.notice).toBe('Ignored the first of two "target"');
});

test('names are made fit to print', () => {
  const names = ['\x1b[2J\x1b]0;title\x07Ann\r\n', '\u202Eevil\x9b', '\x1b[31m', 'Zoë 👩‍👧'];
  expect(namesOf(names.map((name) => ({ name, kind: 'human' })))).toEqual([
    'Ann',
    'evil',
    'Seat 3',
    'Zoë 👩‍👧',
  ]);
});

describe('any damage gives a result or a clear refusal', () => {
  const survives = (content) => {
    try {
      expect(read(content).scores.length).toBeGreaterThan(1);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).not.toMatch(/undefined|\[object|Invalid /);
    }
  };

  test('to the bytes', () => {
    const splices = fc.array(fc.tuple(fc.nat(text.length), fc.nat(6), fc.uint8Array({ maxLength: 3 })), {
      minLength: 1,
      maxLength: 3,
    });
    const splice = (bytes, [at, length, added]) =>
      Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + length)]);
    fc.assert(
      fc.property(splices, (edits) => survives(edits.reduce(splice, Buffer.from(text)))),
      { seed: 1, numRuns: 1500 },
    );
  });

  test('to the fields', () => {
    const keys =
      'format version rules seats rounds seed target deal aces name kind level dealer deck plays drawn'.split(
        ' ',
      );
    const change = (part, key, value) => (match) => {
      [match, match.rules, match.seats[0], match.rounds[0], match.rounds.at(-1)][part][key] = value;
    };
    fc.assert(
      fc.property(
        fc.nat(4),
        fc.constantFrom(...keys),
        fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 60 })),
        (...edit) => survives(edited(change(...edit))),
      ),
      { seed: 2, numRuns: 1500 },
    );
  });
});

test('optional values are read in any spelling that has one meaning', () => {
  const keys = new KeyReader();
  const content = edited((match) => {
    Object.assign(match, { open: 'TRUE', daily: { Date: '2025/3/9', on_time: 'no' } });
    Object.assign(match.rounds[0], { drawn: '2', hinted: 'th, AS', byBot: ['2♣'] });
  });
  expect(parseRecord(Buffer.from(content), keys)).toMatchObject({
    open: true,
    daily: { date: '2025-03-09', onTime: false },
    rounds: expect.arrayContaining([
      expect.objectContaining({ drawn: 2, hinted: ['10H', 'AS'], byBot: ['2C'] }),
    ]),
  });
  expect(keys.notice).toBeUndefined();
});

test.each([
  ['"seed"', (match) => Object.assign(match, { seed: {} })],
  ['"daily"', (match) => Object.assign(match, { daily: { date: '01/02/2025', onTime: true } })],
  ['"updated"', (match) => Object.assign(match, { updated: 'last night' })],
  ['"cutShort"', (match) => Object.assign(match, { cutShort: { rounds: 0 } })],
  ['"helped" of seat 1', (match) => Object.assign(match.seats[0], { helped: 'a bit' })],
  ['"drawn" of round 1', (match) => Object.assign(match.rounds[0], { drawn: 99 })],
  ['"drawn" of round 1', (match) => Object.assign(match.rounds[0], { drawn: -1 })],
  ['"hinted" of round 1', (match) => Object.assign(match.rounds[0], { hinted: ['XX'] })],
])('a bad %s is named, and the save is copied before it is next written', async (place, change) => {
  const match = readJson(fixture('version-1/mid-draw.json'));
  change(match);
  const home = newHome({ 'm.json': match });
  const { stderr } = await call(['resume', 'm.json'], { home, input: '1\n1\n' });
  expect([stderr, readJson(`${home}/m.json.bak`)]).toEqual([
    expect.stringContaining(`Ignored ${place} (must`),
    match,
  ]);
});

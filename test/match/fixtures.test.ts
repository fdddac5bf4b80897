import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { resultOf } from '../../src/engine/scoring.js';
import { makeRecordText } from '../../src/match/format.js';
import { openMatch } from '../../src/storage/matches.js';
import { fixture, readJson } from '../support/program.js';

// `refereed` was played by an independent referee. The others were saved by this program, and every release must open them.
describe.each(['refereed', 'version-1', 'version-2', 'version-3'])('%s', (folder) => {
  const names = readdirSync(fixture(folder)).filter((name) => name.endsWith('.result.json'));

  test.each(names.map((name) => name.replace('.result', '')))(
    '%s gives its result, and is saved back whole',
    (name) => {
      const path = fixture(`${folder}/${name}`);
      const { record, state } = openMatch(path);
      expect(resultOf(state)).toEqual(readJson(path.replace(/json$/, 'result.json')));
      expect(JSON.parse(makeRecordText(record))).toEqual({ ...readJson(path), version: 3 });
    },
  );
});

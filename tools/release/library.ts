/* Calls a build's library as a program would. Recording and replaying share it. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

interface View {
  readonly legal: readonly string[];
}

interface Bot {
  choose(view: View): unknown;
}

interface Position {
  readonly turn: number | null;
  readonly legal: readonly string[];
  readonly hands: unknown;
  readonly result: unknown;
  play(card: string): Position;
  view(seat: number): View;
}

export interface Library {
  imagine(view: View, options: { seed: number | string }): Position;
  createBot(level: string, options?: { seed: number | string }): Bot;
  playMatch(bots: readonly Bot[], options?: object): Promise<unknown>;
}

export interface LibraryCall {
  readonly name: string;
  /** Each is a level, with or without a seed, or one of `OWN_BOTS`. */
  readonly bots: readonly (readonly [kind: string, seed?: number | string])[];
  readonly options: { readonly seed: number | string; readonly rules?: object };
  readonly isAborted?: boolean;
  /** Also keeps the view of the first seat's turn of this number, and its answer. */
  readonly keepsTurn?: number;
  /** Also imagines that view with each of these seeds, and plays it out. */
  readonly imagines?: readonly (number | string)[];
}

const OWN_BOTS: Record<string, Bot> = {
  'own, async': { choose: async ({ legal }) => legal.at(-1) },
  'own, explaining': { choose: ({ legal }) => ({ card: legal[0], why: 'It came first.' }) },
  'own, illegal': { choose: () => 'no card' },
  'own, throwing': {
    choose() {
      throw new Error('No idea.');
    },
  },
};

export const loadLibrary = (build: string): Promise<Library> =>
  import(pathToFileURL(join(build, 'dist/js/index.js')).href);

function playedOut(start: Position): object {
  const { turn, legal, hands } = start;
  let position = start;
  while (position.turn !== null) position = position.play(position.legal[0]);
  return { turn, legal, hands, nextSeatsView: start.view(1), result: position.result };
}

export async function callLibrary(library: Library, call: LibraryCall): Promise<object> {
  let step = 'createBot';
  try {
    const [first, ...others] = call.bots.map(
      ([kind, seed]) =>
        OWN_BOTS[kind] ?? (seed === undefined ? library.createBot(kind) : library.createBot(kind, { seed })),
    );
    const turns: { view: View; card: unknown }[] = [];
    const watched: Bot = {
      choose(view) {
        const card = first.choose(view);
        turns.push({ view: structuredClone(view), card });
        return card;
      },
    };
    step = 'playMatch, at once';
    const playing = library.playMatch([watched, ...others], {
      ...call.options,
      ...(call.isAborted && { signal: AbortSignal.abort() }),
    });
    step = 'playMatch, by rejecting';
    const result = await playing;
    if (call.keepsTurn === undefined) return { result };
    const kept = turns[call.keepsTurn];
    step = 'imagine';
    const imagined = call.imagines?.map((seed) => playedOut(library.imagine(kept.view, { seed })));
    return { result, ...kept, imagined };
  } catch (error) {
    const isRange = error instanceof RangeError;
    return { failsIn: step, ...(isRange && { isRangeError: true }) };
  }
}

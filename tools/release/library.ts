/* Calls a build's library as a program would. Recording and replaying share it. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

interface View {
  readonly legal: readonly string[];
}

interface Bot {
  choose(view: View): unknown;
}

export interface Library {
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
}

const OWN_BOTS: Record<string, Bot> = {
  'own, async': { choose: async ({ legal }) => legal.at(-1) },
  'own, illegal': { choose: () => 'no card' },
  'own, throwing': {
    choose() {
      throw new Error('No idea.');
    },
  },
};

export const loadLibrary = (build: string): Promise<Library> =>
  import(pathToFileURL(join(build, 'dist/js/index.js')).href);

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
    return { result: await playing, ...(call.keepsTurn !== undefined && turns[call.keepsTurn]) };
  } catch (error) {
    const isRange = error instanceof RangeError;
    return { failsIn: step, ...(isRange && { isRangeError: true }) };
  }
}

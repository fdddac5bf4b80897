import { rounded } from '../../words/text.js';
import { runInOrder, workerScript } from '../threads.js';
import type { Run } from './arena.js';
import { addSums, type Estimate, estimate, estimateShare } from './estimate.js';
import { MOST_STRIKES, noShowing, type Pairing, type Showing } from './pairing.js';

/** Bots are started afresh for each batch, so it is long enough to be worth that and short enough to show progress. */
const DEALS_A_BATCH = 20;
/** Of a bot's rounds, two to a deal. */
const HOPELESS_SHARE = 0.9;

export interface Entrant {
  readonly name: string;
  /** A built-in level, or the path of a file. */
  readonly level: string;
}

interface Placing {
  readonly name: string;
  readonly won: Estimate;
  readonly margin: Estimate;
  readonly forfeits: number;
  readonly msPerChoice: number;
  readonly firstError?: string;
}

export interface TournamentReport {
  readonly seed: string;
  /** For each pair. */
  readonly deals: number;
  readonly interrupted: boolean;
  readonly standings: readonly Placing[];
  /** The names of those who finished no deal against a bot that is still in. */
  readonly unplayed: readonly string[];
  readonly withdrawn: readonly { readonly name: string; readonly error: string }[];
}

function addShowing(total: Showing, more: Showing): Showing {
  addSums(total.won, more.won);
  addSums(total.margin, more.margin);
  total.forfeits += more.forfeits;
  total.choices += more.choices;
  total.ms += more.ms;
  return total;
}

/** With few deals for each pair, a bot can fail nearly every time and still not fail for long enough in a row. */
const isHopeless = ({ forfeits, choices, won }: Showing): boolean =>
  (forfeits > 0 && choices === 0) || forfeits >= Math.max(MOST_STRIKES, HOPELESS_SHARE * 2 * won.count);

/** A batch of deals for every pair before the next batch, so that standings are fair whenever they are cut short. */
function* pairingsOf(
  entrants: readonly Entrant[],
  seed: string,
  deals: number,
  withdrawn: Uint8Array,
): Generator<Pairing> {
  const sides = entrants.map(({ level }, entrant) => ({ entrant, level }));
  for (let first = 0; first < deals; first += DEALS_A_BATCH)
    for (const [position, one] of sides.entries())
      for (const other of sides.slice(position + 1))
        yield { seed, sides: [one, other], first, count: Math.min(DEALS_A_BATCH, deals - first), withdrawn };
}

/** Every pair plays the same deals. Progress is counted in deals, over all the pairs. */
export async function runTournament(
  entrants: readonly Entrant[],
  seed: string,
  { count, jobs, signal, onProgress }: Run,
): Promise<TournamentReport> {
  const withdrawn = new Uint8Array(new SharedArrayBuffer(entrants.length));
  /** By entrant, and then by opponent. */
  const showings = entrants.map(() => entrants.map(noShowing));
  const firstErrors: (string | undefined)[] = [];
  const pairCount = (entrants.length * (entrants.length - 1)) / 2;
  const work = {
    script: workerScript('arena'),
    tasks: pairingsOf(entrants, seed, count, withdrawn),
    jobs: Math.min(jobs, pairCount * Math.ceil(count / DEALS_A_BATCH)),
    signal,
  };
  const inOrder = pairingsOf(entrants, seed, count, withdrawn);
  let done = 0;
  for await (const outcome of runInOrder<Pairing, Showing[]>(work)) {
    const pairing: Pairing = inOrder.next().value;
    const pair = pairing.sides.map(({ entrant }) => entrant);
    done += pairing.count;
    onProgress?.(done);
    // How far such a batch got depends on the number of jobs, so nothing is taken from it.
    if (pair.some((entrant) => withdrawn[entrant])) continue;
    for (const [position, entrant] of pair.entries()) {
      addShowing(showings[entrant][pair[1 - position]], outcome[position]);
      firstErrors[entrant] ??= outcome[position].firstError;
      if (outcome[position].isOut) Atomics.store(withdrawn, entrant, 1);
    }
  }

  const totalOf = (entrant: number): Showing =>
    showings[entrant].filter((_, other) => !withdrawn[other]).reduce(addShowing, noShowing());
  const hopeless = [...entrants.keys()].filter((entrant) => isHopeless(totalOf(entrant)));
  for (const entrant of hopeless) withdrawn[entrant] = 1;
  const isUnplayed = (entrant: number): boolean => !withdrawn[entrant] && totalOf(entrant).won.count === 0;
  const standings = entrants.flatMap(({ name }, entrant): Placing[] => {
    if (withdrawn[entrant] || isUnplayed(entrant)) return [];
    const { won, margin, forfeits, ms, choices } = totalOf(entrant);
    const msPerChoice = rounded(ms / Math.max(1, choices), 3);
    return [
      {
        name,
        won: estimateShare(won),
        margin: estimate(margin),
        forfeits,
        msPerChoice,
        firstError: firstErrors[entrant],
      },
    ];
  });
  return {
    seed,
    deals: count,
    interrupted: done < pairCount * count,
    standings: standings.sort(
      (one, other) => other.won.mean - one.won.mean || other.margin.mean - one.margin.mean,
    ),
    unplayed: entrants.filter((_, entrant) => isUnplayed(entrant)).map(({ name }) => name),
    withdrawn: entrants.flatMap(({ name }, entrant) =>
      withdrawn[entrant] ? [{ name, error: firstErrors[entrant] ?? '' }] : [],
    ),
  };
}

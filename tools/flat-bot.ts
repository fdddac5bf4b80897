/*
 * The yardstick for the hard bot, as a bot module: flat sampling. It plays each legal card out on
 * the same 1,000 deals that agree with the history, with every seat following the beginner's tips,
 * and takes the best mean margin.
 */

import { gatherEvidence } from '../src/bots/search/evidence.js';
import { Playout, TIPS_STYLE } from '../src/bots/search/playout.js';
import { randomFor } from '../src/bots/search/random.js';
import { Sampler } from '../src/bots/search/sampler.js';
import { marginOnBoard } from '../src/bots/search/stakes.js';
import type { Card } from '../src/engine/card.js';
import type { View } from '../src/engine/view.js';

const DEALS = 1000;

export default {
  choose(view: View): Card {
    if (view.legal.length === 1) return view.legal[0];
    const random = randomFor(0, view);
    const evidence = gatherEvidence(view);
    const sampler = new Sampler(evidence, random, false);
    const playout = new Playout(random);
    playout.styles.fill(TIPS_STYLE);
    const deal = evidence.board.clone();
    const trial = deal.clone();
    const cards = view.legal.map(deal.numbering.numberOf);
    const margins = cards.map(() => 0);
    for (let dealt = 0; dealt < DEALS; dealt++) {
      sampler.deal(deal, 2 * evidence.slots.length);
      for (let index = 0; index < cards.length; index++) {
        trial.copyFrom(deal);
        trial.play(cards[index]);
        playout.finish(trial);
        margins[index] += marginOnBoard(trial, view.seat);
      }
    }
    return view.legal[margins.indexOf(Math.max(...margins))];
  },
};

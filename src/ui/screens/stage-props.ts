import type { PositionAfterTurn } from '../../coach/broadcast.js';
import type { Card } from '../../engine/card.js';
import type { Command } from '../../viewer/controls/command.js';
import type { ViewerState } from '../../viewer/state.js';
import type { Voice } from '../../viewer/wording/voice.js';

/** What each of a match's screens is drawn from. */
export interface StageProps {
  readonly state: ViewerState;
  /** Of a round of bots that has just ended. */
  readonly turns?: readonly PositionAfterTurn[];
  readonly voice: Voice;
  readonly legend: readonly Command[];
  readonly onCardClick: (card: Card) => Command | undefined;
}

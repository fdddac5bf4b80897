/** What differs from one front end to another at a table. */
export interface Manners {
  /** Whether a covered last card is played with a shout, and needs no handover. */
  readonly shoutsLastCard: boolean;
  /** Whether the cursor starts on a card. */
  readonly picksFirstCard: boolean;
  /** Whether it goes on by itself from a last round's scores, which the result repeats. */
  readonly skipsLastScores: boolean;
  /** Whether a pause at another screen covers the hand. */
  readonly coversOnPause: boolean;
  /** Whether every Boom takes the whole screen, without waiting for its card to be seen. */
  readonly showsBoomAtOnce: boolean;
}

export const ON_FULL_SCREEN: Manners = {
  shoutsLastCard: true,
  picksFirstCard: true,
  skipsLastScores: true,
  coversOnPause: false,
  showsBoomAtOnce: false,
};

export const IN_LINES: Manners = { ...ON_FULL_SCREEN, shoutsLastCard: false, skipsLastScores: false };

export const ON_A_PHONE: Manners = {
  ...ON_FULL_SCREEN,
  picksFirstCard: false,
  coversOnPause: true,
  showsBoomAtOnce: true,
};

/** What a kind of game allows and shows. Every seat is told this. */
export interface Terms {
  readonly allows: {
    readonly hints: boolean;
    readonly undo: boolean;
    readonly finishEarly: boolean;
    readonly tracker: boolean;
    /** Inviting people to hold their cards on devices of their own. */
    readonly hosting: boolean;
    /** A bot standing in for a person. */
    readonly bedtime: boolean;
  };
  /** The answer to a hint or an undo that is not allowed, where there is a reason to give. */
  readonly refusal?: string;
  readonly shows: {
    /** Levels and standings. A lesson's or a puzzle's other seats have none. */
    readonly players: boolean;
    readonly scores: boolean;
    /** What happened in the round before play begins here. */
    readonly story: boolean;
    /** All the hands, from the start. */
    readonly hands: boolean;
    /** A position to solve. It has no shout or Boom at the end, and needs only the rules of a trick. */
    readonly puzzle?: boolean;
  };
}

/** The same, with what only the host's own screen says. */
export interface HostTerms extends Terms {
  /** These take the place of the round and of the match's length in the header. */
  readonly title?: string;
  readonly subject?: string;
  /** What plain mode says first. */
  readonly intro?: readonly string[];
  /** What the full screen says before the first card. */
  readonly opening?: string;
  /** What Enter leads to after the last round, where that is not a winner. */
  readonly resultLabel?: string;
  /** Kept from the seats, because the coming deals can be worked out from it. */
  readonly seed?: string;
  /** For a child who cannot read: the full screen shows pictures in place of sentences, and plain mode passes it over. */
  readonly isInPictures?: boolean;
  /** Whether leaving goes back to the screen that the game was opened from. */
  readonly isSideTrip?: boolean;
}

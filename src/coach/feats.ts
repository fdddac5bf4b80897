/** What a person can be praised for, from the proudest to the plainest. Everyone who had a turn has some of the last. */
export const FEATS = ['booms', 'comeback', 'survived', 'streak', 'tricks', 'nearMiss', 'cards'] as const;

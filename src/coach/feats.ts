/** What a child would boast of, from the proudest. */
export const FEATS = ['comeback', 'dug out', 'booms in a row', 'tricks in a row', 'booms', 'ace'] as const;

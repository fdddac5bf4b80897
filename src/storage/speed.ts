export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export type Speed = (typeof SPEEDS)[number];

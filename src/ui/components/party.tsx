import { type ReactNode, useState } from 'react';
import type { MatchResult } from '../../engine/scoring.js';
import { isMoving } from '../../table/pace.js';
import type { SeatSnapshot } from '../../table/snapshot.js';
import { firstsSentence, winSentence } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { useSettings } from '../hooks/context.js';
import { WinnersParty } from './blast.js';

/** Only a person's win has a party, and any key ends it. */
export function useParty(last: SeatSnapshot, voice: Voice): { overlay: ReactNode; end: () => void } {
  const [isWanted, setWanted] = useState(isMoving(useSettings().settings));
  const result = last.result as MatchResult;
  const seat = result.winners.find((winner) => last.people.includes(winner));
  const sentence = `${winSentence(result, voice)} ${firstsSentence(last.crowns, voice)}`;
  const end = (): void => setWanted(false);
  return {
    overlay: isWanted && seat !== undefined && <WinnersParty {...{ seat, voice, sentence }} onEnd={end} />,
    end,
  };
}

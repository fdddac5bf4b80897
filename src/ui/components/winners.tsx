import { type ReactNode, useState } from 'react';
import type { MatchResult } from '../../engine/scoring.js';
import { isMoving } from '../../table/pace.js';
import type { SeatSnapshot } from '../../table/snapshot.js';
import { centre } from '../../terminal/width.js';
import { faceOf } from '../../viewer/wording/faces.js';
import { flow, wrap } from '../../viewer/wording/prose.js';
import { firstsSentence, resultSentences, winSentence } from '../../viewer/wording/scores.js';
import type { Voice } from '../../viewer/wording/voice.js';
import { characterArt, portraitWithin } from '../art/characters.js';
import { banner } from '../art/letters.js';
import { useLayout, useSettings } from '../hooks/context.js';
import type { Space } from '../layout.js';
import { WinnersParty } from './blast.js';
import { Felt } from './felt.js';
import { Art } from './text.js';

/** "LILY WINS", on one line or on two. */
export function winnerLetters(result: MatchResult, voice: Voice, width: number, rows: number): string[] {
  const sentence = winSentence(result, voice);
  const whole = banner(sentence, width, rows);
  const halves = sentence.split(/ (?=\S+$)/).map((half) => banner(half, width, rows >> 1));
  const letters = whole.length === 0 && halves[0].length > 0 ? halves.flat() : whole;
  return letters.map((line) => voice.style.seats[result.winners[0]](centre(line, width)));
}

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

export interface Verdicts {
  readonly lines: readonly string[];
  readonly character: readonly string[];
  readonly rows: number;
}

/** Who won and who lost, beside the winner's character and under large letters, as far as so many rows allow. */
export function verdictsIn(
  { result, view, crowns = [] }: SeatSnapshot,
  voice: Voice,
  { width, rows }: Space,
): Verdicts {
  const style = voice.style.onFelt ?? voice.style;
  const { winners } = result as MatchResult;
  const portrait = width >= 70 ? portraitWithin({ width, rows }, style) : undefined;
  const character = portrait ? characterArt(style.looks[winners[0]], 'boom', portrait) : [];
  const across = width - (portrait ? portrait.width + 5 : 0);
  const [won, lost] = resultSentences(result as MatchResult, view, voice);
  const face = portrait ? '' : faceOf(winners[0], 'boom', style);
  const words = [
    ...flow([`${face} ${won}`.trim(), firstsSentence(crowns, voice)].filter(Boolean), across).map(style.good),
    ...(lost ? wrap(lost, across) : []),
  ];
  const letters = banner(winSentence(result as MatchResult, voice), across, rows - words.length);
  const lines = [...letters.map(style.seats[winners[0]]), ...words];
  return { lines, character, rows: Math.max(lines.length, character.length) };
}

export function WinnersBand({ lines, character }: Verdicts): ReactNode {
  const { width } = useLayout();
  return (
    <Felt width={width} flexDirection="row" alignItems="center" gap={character.length > 0 ? 3 : 0}>
      <Art lines={character} />
      <Art lines={lines} />
    </Felt>
  );
}

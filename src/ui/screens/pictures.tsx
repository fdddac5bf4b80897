/* The table for a child who cannot read: the card to match, what fits it, the hand, and the key to press. */
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sortHand } from '../../engine/card.js';
import { isTrickCleared } from '../../table/snapshot.js';
import { commandFor } from '../../viewer/controls/command.js';
import { Blast } from '../components/blast.js';
import { Call } from '../components/call.js';
import { backArt, cardSizes, MEDIUM_CARD, PICTURE_CARD } from '../components/card-art.js';
import { Felt, tag } from '../components/felt.js';
import { Frame } from '../components/frame.js';
import { Hand } from '../components/hand.js';
import { Movement } from '../components/motion.js';
import { sceneOf, seatsOf } from '../components/scene.js';
import { CardSlot } from '../components/seats.js';
import { Spot } from '../components/spot.js';
import { Art, Column, Line } from '../components/text.js';
import { useLayout } from '../hooks/context.js';
import type { StageProps } from './stage-props.js';

const ENTER_KEY = ['╭───────╮', '│     │ │', '│ ◂───╯ │', '╰───────╯'];
const ARROW_KEYS = ['╭───╮╭───╮', '│ ← ││ → │', '╰───╯╰───╯'];
const KEYS_WIDTH = 11;

export function PictureStage({ state, voice, legend, onCardClick }: StageProps): ReactNode {
  const { width, height } = useLayout();
  const { style } = voice;
  const { view, prompt, cursor, stage, ended, seat } = state;
  const words = legend.filter(
    (command) =>
      [commandFor('Enter', legend), commandFor('Escape', legend)].includes(command) && command.keys !== 'any',
  );
  const enter = <Art lines={prompt ? ENTER_KEY.map(style.accent) : []} />;
  if (ended && stage !== 'showing')
    return (
      <Frame legend={words} isQuiet>
        {stage === 'boom' ? (
          <Blast seat={seat} voice={voice} />
        ) : (
          <>
            <Call seat={seat} mood="boom" word="BOOM!" width={width} rows={Math.min(13, height - 5)} />
            {enter}
          </>
        )}
      </Frame>
    );

  const scene = {
    ...sceneOf(state, voice, [], isTrickCleared(stage)),
    motion: state.motion,
  };
  const [bandRows, handRows] = height < 20 ? [4, 4] : height < 30 ? [5, 8] : [7, 11];
  const size =
    cardSizes(style.isSolid).find((each) => each.height < height - bandRows - handRows) ?? MEDIUM_CARD;
  const stockSize = size.height > PICTURE_CARD.height ? PICTURE_CARD : size;
  const isDrawing = prompt?.kind === 'draw';
  const isShouting = prompt?.kind === 'choose' && view.hand.length === 1;
  const word = isDrawing ? 'Draw' : isShouting ? 'Shout!' : 'Match';
  return (
    <Frame legend={words} overlay={<Movement scene={scene} columns={{ size, stockSize }} />} isQuiet>
      <Felt width={width} flexGrow={1}>
        <Box justifyContent="center" alignItems="flex-end" gap={4}>
          {seatsOf(scene)
            .reverse()
            .map((facts) => (
              <Column key={facts.seat} width={size.width + 2}>
                <Spot name={`seat ${facts.seat}`} alignSelf="center">
                  <Line>{tag(facts.seat, '', facts.mood, 9, style)}</Line>
                </Spot>
                <CardSlot facts={facts} size={size} width={size.width + 2} />
              </Column>
            ))}
          <Spot name="stock" flexDirection="column">
            <Line align="centre">{isDrawing && (style.onFelt ?? style).fire('▼ ▼ ▼')}</Line>
            <Art lines={backArt(stockSize, style)} />
          </Spot>
        </Box>
      </Felt>
      <Column height={bandRows}>
        {prompt && (
          <Call
            seat={seat}
            mood={isShouting ? 'excited' : 'ready'}
            word={word}
            led={isShouting || isDrawing ? undefined : view.trick[0]?.card}
            width={width}
            rows={bandRows}
          />
        )}
      </Column>
      <Box height={handRows} alignItems="center">
        <Box width={KEYS_WIDTH}>
          <Art lines={view.legal.length > 1 && prompt ? ARROW_KEYS.map(style.accent) : []} />
        </Box>
        <Spot name="hand" flexDirection="column" flexGrow={1}>
          <Hand
            width={width - 2 * KEYS_WIDTH}
            rows={handRows}
            cards={sortHand(view.hand, view.rules.aces)}
            legal={prompt ? view.legal : []}
            isStuck={isDrawing}
            cursor={cursor}
            onClick={onCardClick}
          />
        </Spot>
        <Box width={KEYS_WIDTH}>{enter}</Box>
      </Box>
    </Frame>
  );
}

import { type Clues, cluesIn } from '../bots/module.js';
import { causeOf, type Detailed } from '../runtime/errors.js';
import { writeWhole } from '../storage/files.js';
import { botViewFile } from '../storage/folders.js';

function keepView({ view }: Clues): string[] {
  if (!view) return [];
  try {
    writeWhole(botViewFile(), `${JSON.stringify(view)}\n`);
    return [`The view that it was given: ${botViewFile()}`];
  } catch (error) {
    return [`The view that it was given could not be saved: ${causeOf(error)}.`];
  }
}

/** Adds to a module's failure what its author needs to see it again. Any other error passes through. */
export function withClues(error: unknown, seed: string | undefined): unknown {
  const clues = cluesIn(error);
  if (!clues) return error;
  const details: Detailed['details'] = [
    ...clues.stack,
    ...(clues.view && seed ? [`Seed: ${seed}`] : []),
    ...keepView(clues),
  ];
  return Object.assign(error as Error, { details });
}

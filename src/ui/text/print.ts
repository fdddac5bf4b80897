import { inAlphabet } from '../style.js';

export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${inAlphabet(lines.join('\n'))}\n`);
}

export const pageWidth = (): number => Math.max(40, Math.min(process.stdout.columns || 80, 100) - 1);

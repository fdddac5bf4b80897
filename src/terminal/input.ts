import { StringDecoder } from 'node:string_decoder';
import { type Key, keyOfCharacter, keyOfSequence } from './keys.js';
import { Focus, type Point, readMouse } from './mouse.js';

export interface InputListener {
  onKey(key: Key): void;
  onClick(point: Point): void;
  onDrag(point: Point): void;
  onPaste(text: string): void;
}

const ESCAPE = '\x1b';
const PASTE_START = '[200~';
const PASTE_END = '\x1b[201~';
/** In bytes. The rest of a longer paste is dropped, since no field could hold it. */
const LONGEST_PASTE = 4096;
/** How long a lone escape character waits to become an arrow, on a slow link. */
const ESCAPE_WAIT_MS = 200;
/** A sequence or a paste whose end is lost must not swallow the keyboard for good. */
const SILENCE_MS = 1000;

// What can follow the escape character: an old mouse report, a function key of the Linux console,
// a control sequence, a keypad key, or a terminal's answer in the form of a string.
const WHOLE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they end an answer.
  /^(?:\[M[^\x1b]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|\[\d+\$|O[\d;]*[@-~]|[\]P][\d>!][ -~]*(?:\x07|\x1b\\))/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above.
const UNFINISHED = /^(?:\[M[^\x1b]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P][\d>!][ -~]*\x1b?)?$/;

/**
 * Turns what a terminal sends into keys, clicks and pastes. Ink's reader takes `abc\r`
 * for one key. Node's reads a mouse report, and the rest of a late arrow, as typing.
 */
export class InputReader {
  private readonly decoder = new StringDecoder();
  /** A character for each byte, since the numbers in an old mouse report are bytes and not UTF-8. */
  private pending = '';
  private isPasting = false;
  private pasted = '';
  private readonly focus = new Focus();
  private previous = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly listener: InputListener) {}

  read(chunk: Buffer): void {
    const text = chunk.toString('latin1');
    clearTimeout(this.timer);
    // Alt sends its two characters together, so a letter that comes apart from an escape is a key of its own.
    if (this.pending === ESCAPE && !this.isPasting && !/^[[O]/.test(text)) this.giveUp();
    const isLateRest =
      this.previous === ESCAPE && this.pending === '' && /^(\[[\d<A-DFHIMOZ]|O[A-DFHM])/.test(text);
    this.pending += isLateRest ? ESCAPE + text : text;

    for (let used = 1; used > 0 && this.pending !== ''; this.pending = this.pending.slice(used)) {
      used = this.isPasting ? this.takePaste() : this.takeKey();
    }
    if (this.pending === '' && !this.isPasting) return;
    const wait = this.pending === ESCAPE && !this.isPasting ? ESCAPE_WAIT_MS : SILENCE_MS;
    // After a busy spell timers run before input is read, and the rest may be waiting there.
    this.timer = setTimeout(() => {
      this.timer = setTimeout(() => this.giveUp(), 1).unref();
    }, wait).unref();
  }

  /** Each of these two returns how many characters it used: none while it needs more. */
  private takeKey(): number {
    const first = this.pending[0];
    if (first !== ESCAPE) {
      if (this.previous !== '\r' || first !== '\n') {
        for (const character of this.decoder.write(Buffer.from(first, 'latin1')))
          this.emit(keyOfCharacter(character));
      }
      this.previous = first;
      return 1;
    }
    const rest = this.pending.slice(1);
    const sequence = WHOLE.exec(rest)?.[0];
    if (sequence === undefined && UNFINISHED.test(rest)) return 0;
    this.previous = '';
    if (rest.startsWith(ESCAPE)) {
      // Some terminals send Alt with an arrow as an escape before the arrow's own.
      const next = WHOLE.exec(rest.slice(1))?.[0];
      if (next === undefined && rest !== ESCAPE && UNFINISHED.test(rest.slice(1))) return 0;
      if (!next || !keyOfSequence(next)) this.emit('Escape');
      return 1;
    }
    if (sequence === PASTE_START) this.isPasting = true;
    else if (sequence && !this.focus.read(sequence))
      this.emit(readMouse(sequence) ?? keyOfSequence(sequence));
    // What is left is a broken sequence, or Alt with a key.
    return 1 + (sequence ?? /^(?:\[[0-?]*|.[\x80-\xbf]*)/s.exec(rest)?.[0] ?? '').length;
  }

  private takePaste(): number {
    const end = this.pending.indexOf(PASTE_END);
    // The last few characters are kept back, since they may be the start of the paste's end.
    const length = end < 0 ? Math.max(0, this.pending.length - PASTE_END.length) : end;
    this.pasted += this.pending.slice(0, Math.min(length, LONGEST_PASTE - this.pasted.length));
    if (end < 0) return length;
    this.listener.onPaste(Buffer.from(this.pasted, 'latin1').toString());
    this.isPasting = false;
    this.pasted = '';
    return end + PASTE_END.length;
  }

  private giveUp(): void {
    const isEscape = this.pending === ESCAPE && !this.isPasting;
    this.previous = this.pending;
    this.pending = '';
    this.isPasting = false;
    this.pasted = '';
    if (isEscape) this.emit('Escape');
  }

  private emit(input: ReturnType<typeof readMouse>): void {
    if (typeof input === 'string') this.listener.onKey(input);
    else if (input?.isDrag) this.listener.onDrag(input);
    else if (input && this.focus.admitsClick()) this.listener.onClick(input);
  }
}

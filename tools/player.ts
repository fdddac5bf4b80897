export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  backspace: '\x7f',
};

/** Only there to end a hang. A shorter one saves time while a test is being mended. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export type Wanted = string | RegExp | ((screen: string) => boolean);

export const shows = (screen: string, wanted: Wanted): boolean =>
  typeof wanted === 'function'
    ? wanted(screen)
    : typeof wanted === 'string'
      ? screen.includes(wanted)
      : wanted.test(screen);

/** Someone at the game who reads the screen and presses keys, whatever the game is running in. */
export abstract class Player {
  /** Called whenever a whole frame is on the screen. */
  readonly onFrame = new Set<() => void>();

  abstract get lines(): string[];
  abstract send(keys: string): void;
  /** Resolves with the first screen that shows what is wanted. */
  abstract waitFor(wanted: Wanted): Promise<string>;
  /** Lets time pass with no key pressed. */
  abstract wait(ms: number): Promise<unknown>;

  get screen(): string {
    return this.lines.join('\n');
  }

  /** Presses keys, and waits for a screen that is different and shows what is wanted. */
  press(keys: string, wanted: Wanted = ''): Promise<string> {
    const before = this.screen;
    this.send(keys);
    return this.waitFor((screen) => screen !== before && shows(screen, wanted));
  }

  /** Presses Enter or Space as someone who has looked. The game counts from before its frame, so this is never too soon. */
  async confirm(key: string, wanted: Wanted = '', lookMs = 155): Promise<string> {
    await this.wait(lookMs);
    return this.press(key, wanted);
  }

  /** Takes the default at whatever is being asked, as fast as a table at `instant` allows. */
  goOn(wanted: Wanted): Promise<string> {
    return this.confirm(this.screen.includes('Space show') ? ' ' : KEYS.enter, wanted);
  }

  protected notify(): void {
    for (const listener of this.onFrame) listener();
  }
}

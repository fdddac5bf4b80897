/** Runs line-by-line work on the alternate screen, so that what it prints is gone afterwards and never in scrollback. */
export async function behindCurtain<Result>(work: () => Promise<Result>): Promise<Result> {
  const lift = (): void => void process.stdout.write('\x1b[2J\x1b[?1049l');
  process.on('exit', lift);
  process.stdout.write('\x1b[?1049h\x1b[H');
  try {
    return await work();
  } finally {
    lift();
    process.off('exit', lift);
  }
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const findProgram = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

const CHROME_ON_A_MAC = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The path of an installed Chrome or Chromium, since playwright-core brings none of its own. */
export const findBrowser = (): string | undefined =>
  [...['chromium', 'chromium-browser', 'google-chrome'].map(findProgram), CHROME_ON_A_MAC].find(
    (path) => path && existsSync(path),
  );

/** The page must work in these. esbuild lowers its syntax to them, and the tests check its methods and styles. */
export const OLDEST_BROWSERS = { safari_ios: 15.4, chrome_android: 100 };

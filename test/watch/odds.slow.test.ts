import { expect, test } from 'vitest';
import { calibrate } from '../../tools/calibration.js';

test.each([false, true])(
  'they come true about as often as they say, with the hands open: %s',
  async (isOpen) => {
    const bands = (await calibrate(60, isOpen)).filter(({ cases }) => cases >= 200);
    expect(bands.length).toBeGreaterThan(0);
    for (const { said, happened } of bands) expect(Math.abs(said - happened)).toBeLessThan(0.08);
  },
);

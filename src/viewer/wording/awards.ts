import type { Award, Feat } from '../../coach/awards.js';

/** Each is short enough for a block of the podium. */
export function awardText({ feat, count, left }: Award): string {
  const texts: Record<Feat, string> = {
    comeback: `Climbed ${count} places`,
    'dug out': left ? `${count} cards down to ${left}` : `Boom from ${count} cards`,
    'booms in a row': `${count} Booms in a row`,
    'tricks in a row': `${count} tricks in a row`,
    booms: `Most Booms: ${count}`,
    ace: 'Boom with an ace',
  };
  return texts[feat];
}

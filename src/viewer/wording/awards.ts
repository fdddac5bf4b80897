import type { Award } from '../../coach/awards.js';
import { plural } from '../../text.js';

export function awardText({ feat, count, isBest }: Award): string {
  if (count === 0) return 'Ready for the next deal';
  switch (feat) {
    case 'booms':
      return isBest && count > 1
        ? `Most Booms: ${count}`
        : `Went Boom ${count === 1 ? 'once' : `${count} times`}`;
    case 'comeback':
      return `${isBest ? 'Best comeback: up' : 'Came back up'} ${plural(count, 'place')}`;
    case 'survived':
      return isBest ? `Biggest hand survived: ${count} cards` : `Survived a hand of ${count}`;
    case 'streak':
      return `${isBest ? 'Longest run:' : 'Won'} ${count} tricks in a row`;
    case 'tricks':
      return isBest ? `Most tricks: ${count}` : `Won ${plural(count, 'trick')}`;
    case 'nearMiss':
      return `One card from a Boom${count > 1 ? `, ${count} times` : ''}`;
    case 'cards':
      return `Got rid of ${plural(count, 'card')}`;
  }
}

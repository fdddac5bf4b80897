import type { View } from '../../engine/view.js';
import { fillCards, nameAndVerb, objectName, type Phrasing, possessive } from '../../words/phrasing.js';
import { capitalised } from '../../words/text.js';
import type { Remark } from '../state.js';
import { refusal } from './play.js';

export const NOT_SENT = 'The table did not answer. If nothing happens, try again.';

export function remarkSentence(remark: Remark, view: View, voice: Phrasing): string {
  switch (remark.kind) {
    case 'refused':
      return refusal(remark.pattern, view, voice);
    case 'hint':
    case 'warning':
    case 'script':
      return fillCards(remark.text, voice);
    case 'no-hint':
      return 'The hint did not come. Try again.';
    case 'not-sent':
      return NOT_SENT;
    case 'nothing-picked':
      return 'No card is picked. Choose one with ← or →.';
    case 'already-picked':
      return 'That card is picked. Now tap Play.';
    case 'on-device':
      return `${capitalised(possessive(voice.names, remark.seat))} cards are now on their own phone.`;
    case 'must-draw':
      return 'No card fits.';
    case 'needs-space':
      return 'Space, the long key, shows the hand. So does the button at the top.';
    case 'needs-enter':
      return 'Enter is the key for this. No hand is shown.';
    case 'undone':
      return 'Taken back.';
    case 'nothing-to-undo':
      return 'There is no choice to take back in this round.';
    case 'too-late-to-undo':
      return 'A card comes back only until something else happens.';
    case 'not-allowed':
      return remark.text;
    case 'resting':
      return `A bot now plays for ${objectName(voice.names, remark.seat)}.`;
    case 'back':
      return `${nameAndVerb(voice, remark.seat, 'is', 'are')} playing again.`;
    case 'last-round':
      return 'This is the last round.';
    case 'playing-on':
      return 'The match goes on to its end.';
  }
}

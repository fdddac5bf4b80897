const APOSTROPHES = /[‘’‚‛ʼʻʹ`´′＇]/g;
/** A flag such as Wales's is spelt with unseen tags, and keeps them. */
const UNSEEN = /(\u{1F3F4}[\u{E0020}-\u{E007F}]+)|\p{Default_Ignorable_Code_Point}/gu;

/** Takes away what differs between two typings of one name. It needs nothing of Node, so the phone's page uses it too. */
export const foldedName = (name: string): string =>
  name
    .toLowerCase()
    .replace(APOSTROPHES, "'")
    .replace(UNSEEN, '$1')
    .replace(/[ \u2800]+/g, ' ')
    .trim()
    .normalize('NFC');

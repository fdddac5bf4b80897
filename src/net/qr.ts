import { encode } from 'uqr';

/** A scanner needs this much blank paper round the code, in modules. */
const BORDER = 4;

/** Rows of modules, true where dark. Capitals make the code smaller, and mean the same in a link to a table. */
export const qrOf = (link: string): boolean[][] =>
  encode(link.toUpperCase(), { ecc: 'L', boostEcc: true, border: BORDER }).data;

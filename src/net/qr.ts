import { encode } from 'uqr';

/** The blank paper round the code, in modules. With a fourth, the longest link would not fit 80 columns beside the names. */
const BORDER = 3;

/** Rows of modules, true where dark. Capitals would make it smaller, but some scanners do not take HTTP:// for a link. */
export const qrOf = (link: string): boolean[][] =>
  encode(link, { ecc: 'L', boostEcc: true, border: BORDER }).data;

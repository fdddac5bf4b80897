/** A request that is turned down, with its HTTP status and a sentence for a player. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

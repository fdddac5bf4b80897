import { InputError } from '../runtime/errors.js';
import type { RefusalBody } from './protocol.js';

/** A request of a device or of the host that is turned down, with its HTTP status and a sentence for a player. */
export class Refused extends InputError {
  constructor(
    readonly status: number,
    message: string,
    readonly facts: Omit<RefusalBody, 'error'> = {},
  ) {
    super(message);
  }
}

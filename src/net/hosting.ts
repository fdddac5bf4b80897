import { codeOf, InputError, messageOf } from '../errors.js';
import type { Destination, Invitation } from '../table/destination.js';
import type { Room } from './room.js';
import type { TableServer } from './server.js';

/** From the flags. Without an address, one is chosen from the machine's own. */
export interface Listening {
  readonly address?: string;
  readonly port?: number;
}

/** BOOM on a telephone's keys. The same port each time lets a firewall and a phone remember it. */
const USUAL_PORT = 2666;

const NO_NETWORK =
  'This computer is on no home network. Connect it to the Wi-Fi, or name an address with --address.';

function listeningProblem(error: unknown, address: string, port: number): InputError {
  const problems: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Choose another with --port, or --port 0 for any free one.`,
    EADDRNOTAVAIL: `${address} is not an address of this computer. Leave out --address to have one chosen.`,
    EACCES: `Port ${port} is not allowed. Choose one above 1024 with --port.`,
  };
  return new InputError(problems[codeOf(error) ?? ''] ?? `Cannot listen on ${address}: ${messageOf(error)}.`);
}

/** The one table that this program may be hosting. Nothing else of the network is loaded until it is asked for. */
export class Hosting {
  room: Room | undefined;
  /** Those that the table could listen on, the one in use first. */
  addresses: string[] = [];
  /** The link as a QR code. */
  qr: readonly boolean[][] = [];
  private server: TableServer | undefined;
  private closing: AbortController | undefined;

  constructor(private readonly listening: Listening) {}

  get link(): string {
    return this.server?.link ?? '';
  }

  /** Opens the invitation, and the first time starts to listen. */
  async invite(invitation: Invitation): Promise<Room> {
    if (!this.room) {
      const [{ Room }, { chooseAddresses }, { keepAwake }] = await Promise.all([
        import('./room.js'),
        import('./address.js'),
        import('./awake.js'),
      ]);
      this.addresses = chooseAddresses(this.listening.address ?? process.env.GO_BOOM_ADDRESS);
      if (this.addresses.length === 0) throw new InputError(NO_NETWORK);
      const room = new Room(invitation);
      await this.listen(room).catch((error) => {
        room.close();
        throw error;
      });
      this.room = room;
      this.closing = new AbortController();
      keepAwake(this.closing.signal, () => room.noteMaySleep());
      process.once('exit', this.close);
    }
    this.room.reopen();
    return this.room;
  }

  /** Moving would cut off anyone who has joined. */
  get canMove(): boolean {
    return this.addresses.length > 1 && !this.room?.hasGuests;
  }

  async useNextAddress(): Promise<void> {
    this.addresses = [...this.addresses.slice(1), this.addresses[0]];
    if (this.room) await this.listen(this.room);
  }

  /** Everyone stays seated for a rematch, and is sent home when the host goes back to the menu. */
  follow(destination: Destination): void {
    if (destination.to === 'menu') this.close();
    if (destination.to === 'table' && destination.table.host?.terms.allows.hosting)
      this.room?.serve(destination.table);
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    this.closing?.abort();
    this.room?.close();
    this.server?.close();
    this.room = this.server = undefined;
  };

  private async listen(room: Room): Promise<void> {
    const [{ TableServer }, { qrOf }] = await Promise.all([import('./server.js'), import('./qr.js')]);
    const [address] = this.addresses;
    const { port } = this.listening;
    const server = new TableServer(room);
    try {
      await server
        .listen(address, port ?? USUAL_PORT)
        .catch((error) => (port === undefined ? server.listen(address, 0) : Promise.reject(error)));
    } catch (error) {
      throw listeningProblem(error, address, port ?? 0);
    }
    this.server?.close();
    this.server = server;
    this.qr = qrOf(server.link);
  }
}

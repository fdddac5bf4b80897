import type { Family } from '../family/family.js';
import { codeOf, InputError, messageOf } from '../runtime/errors.js';
import type { Destination, Invitation } from '../table/destination.js';
import type { LiveRoom } from './live-room.js';
import type { TableServer } from './server.js';

/** From the flags. Without an address, one is chosen from the machine's own. */
export interface HostingFlags {
  readonly address?: string;
  readonly port?: number;
  readonly newLink?: boolean;
}

/** BOOM on a telephone's keys. They are tried in order, so that the link is the same each day even if the first is taken. */
const USUAL_PORTS = [2666, 2667, 2668, 2669, 0];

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
  room: LiveRoom | undefined;
  /** Those that the table could listen on, the one in use first. */
  addresses: string[] = [];
  /** Whether the phones that have joined before hold a link that no longer leads here. */
  hasMoved = false;
  private server: TableServer | undefined;
  private closing: AbortController | undefined;
  private needsNewLink: boolean;

  constructor(
    private readonly flags: HostingFlags,
    private readonly family: Family,
  ) {
    this.needsNewLink = flags.newLink === true;
  }

  get link(): string {
    return this.server?.link ?? '';
  }

  /** The link as a QR code. */
  get qr(): readonly boolean[][] {
    return this.server?.qr ?? [];
  }

  /** A match that was on phones can still be played on a computer that is on no network tonight. */
  async orAtKeyboard(destination: Destination): Promise<Destination> {
    if (destination.to !== 'invitation' || !destination.continues || !('table' in destination.invitation))
      return destination;
    if (this.flags.address ?? process.env.GO_BOOM_ADDRESS) return destination;
    try {
      (await import('./address.js')).chooseAddresses(undefined);
      return destination;
    } catch {
      destination.continues.fileNotice = 'There is no home network, so no phone can join.';
      return { to: 'table', table: destination.invitation.table };
    }
  }

  /** Opens the invitation, and the first time starts to listen. */
  async invite(invitation: Invitation, hasNextMatch = true): Promise<LiveRoom> {
    if (this.room) {
      if (this.room.room.phase === 'playing') this.room.send({ type: 'invite' });
      return this.room;
    }
    const [{ LiveRoom }, { FamilyLink }, { chooseAddresses }, { keepAwake }] = await Promise.all([
      import('./live-room.js'),
      import('../storage/family-link.js'),
      import('./address.js'),
      import('./awake.js'),
    ]);
    const addresses = chooseAddresses(this.flags.address ?? process.env.GO_BOOM_ADDRESS);
    const link = new FamilyLink(this.needsNewLink);
    this.needsNewLink = false;
    this.addresses = addresses.toSorted(
      (one, other) => Number(other === link.address) - Number(one === link.address),
    );
    const room = new LiveRoom(invitation, link, this.family, hasNextMatch);
    await this.listen(room).catch((error) => {
      room.close();
      // The table was told to wait for people, and none can come.
      room.table?.host?.noteAttendance(undefined);
      throw error;
    });
    this.room = room;
    this.closing = new AbortController();
    keepAwake(this.closing.signal, () => room.noteMaySleep());
    process.once('exit', this.close);
    return room;
  }

  /** Moving would cut off anyone who has joined. */
  get canMove(): boolean {
    return this.addresses.length > 1 && this.room?.guests.size === 0;
  }

  async useNextAddress(): Promise<void> {
    if (!this.room) return;
    this.addresses = [...this.addresses.slice(1), this.addresses[0]];
    await this.listen(this.room);
    this.room.noteAddress(this.addresses[0]);
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    this.closing?.abort();
    this.room?.close();
    this.server?.close();
    this.room = undefined;
    this.server = undefined;
  };

  private async listen(room: LiveRoom): Promise<void> {
    const { TableServer } = await import('./server.js');
    const [address] = this.addresses;
    const ports = this.flags.port === undefined ? USUAL_PORTS : [this.flags.port];
    const server = new TableServer(room);
    for (const port of ports) {
      try {
        await server.listen(address, port);
        break;
      } catch (error) {
        if (port === ports.at(-1)) throw listeningProblem(error, address, port);
      }
    }
    this.server?.close();
    this.server = server;
    // Any free port is another one each time, as was asked for.
    if (this.flags.port !== 0) this.hasMoved = room.link.noteOrigin(server.origin);
  }
}

import { isIP } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { InputError } from '../runtime/errors.js';
import { quoted } from '../words/text.js';

const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
/** By the names that Linux, macOS and Windows give them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|podman|cni|flannel|u?tun|tap|wg|ppp|ipsec|zt|bridge|awdl|llw)|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|nordlynx|wireguard/i;
const WIFI_OR_CABLE = /^(wl|en|eth|wi-?fi)/i;

/** The makers of virtual adapters: VirtualBox, VMware, Hyper-V, Parallels and Docker. Windows may call one just "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42)/i;

type Adapter = Pick<NetworkInterfaceInfo, 'address' | 'mac'>;

/** Lower is likelier to be the home network. */
function rankOfAdapter(name: string, { address, mac }: Adapter): number {
  // On a real network, the address that ends in 1 is the router's.
  const isVirtual = VIRTUAL.test(name) || VIRTUAL_MAC.test(mac) || address.endsWith('.1');
  const kind = isVirtual ? 2 : WIFI_OR_CABLE.test(name) ? 0 : 1;
  // Home routers nearly all hand out 192.168, and containers 172.
  return 3 * kind + ['192', '10.', '172'].indexOf(address.slice(0, 3));
}

/** The machine's addresses that a phone in the same house might reach, the likeliest first. A public one is never among them. */
export function homeAddresses(interfaces: NodeJS.Dict<Adapter[]>): string[] {
  const found = Object.entries(interfaces).flatMap(([name, adapters = []]) =>
    adapters
      .filter(({ address }) => PRIVATE.test(address))
      .map((adapter) => ({ address: adapter.address, rank: rankOfAdapter(name, adapter) })),
  );
  return [...new Set(found.sort((one, other) => one.rank - other.rank).map(({ address }) => address))];
}

const NO_NETWORK =
  'This computer is on no home network. Connect it to the Wi-Fi, or name an address with --address.';
const NOT_ALLOWED =
  "This system does not let the game look up its address, as on Android. Find it in the Wi-Fi's settings, and give it with --address.";
/** A Chromebook's Linux is on a network of its own, inside the Chromebook. */
const CHROMEBOOK = /^100\.115\.92\./;

/** Why there is no address that a phone could reach, and what to do. */
export function adviceWithoutAddress(interfaces: NodeJS.Dict<Adapter[]>): string {
  const inner = Object.values(interfaces)
    .flat()
    .find((adapter) => CHROMEBOOK.test(adapter?.address ?? ''));
  if (!inner) return NO_NETWORK;
  return `Phones cannot reach a Chromebook's Linux by itself. Forward port 2666 in the Chromebook's Linux settings, and give --address ${inner.address}. Phones must then type the link with the Chromebook's own Wi-Fi address in place of that one.`;
}

function ownAddresses(): string[] {
  let interfaces: NodeJS.Dict<Adapter[]>;
  try {
    interfaces = networkInterfaces();
  } catch {
    throw new InputError(NOT_ALLOWED);
  }
  const addresses = homeAddresses(interfaces);
  if (addresses.length === 0) throw new InputError(adviceWithoutAddress(interfaces));
  return addresses;
}

/** The address that was named, which may be any one of this machine's, or else those of the home network. */
export function chooseAddresses(named: string | undefined): string[] {
  if (!named) return ownAddresses();
  if (!isIP(named))
    throw new InputError(`${quoted(named)} is not an IP address. Give one such as 192.168.1.20.`);
  if (/^[0:.]+$|^::ffff:0\.0\.0\.0$/i.test(named))
    throw new InputError(
      `${named} would listen on every network, and no phone can open it. Name one address.`,
    );
  return [named];
}

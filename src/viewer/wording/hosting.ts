export const NOBODY_YET =
  'Nobody yet? Phones must be on the same Wi-Fi, and not a guest one. A firewall, a VPN or WSL can also keep them out.';

/** After this long with no guest, the host is told what to check. */
export const NOBODY_YET_MS = 30_000;

export const MAY_SLEEP = 'The game cannot keep this computer awake. Turn its sleep off while you play.';

import NoSleep from '@zakj/no-sleep';
import { useEffect } from 'react';

const noSleep = new NoSleep();
// There is a video only where the browser gives no wake lock, as over plain HTTP.
const video = document.querySelector('video');
// It is no part of the game, so a screen reader should pass over it.
video?.setAttribute('aria-hidden', 'true');
// WebKit lets the screen sleep under a video that has `loop`, so the library rewinds it from a script, and a stall
// of the page lets it reach its end. A video that a tap has once started may be started again without another.
video?.addEventListener('ended', () => void (noSleep.enabled && noSleep.enable()));

/** Only a tap may start the video, so every tap starts it again if anything has stopped it. */
export function useAwakeScreen(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    const keepOn = (): void => void ((noSleep.enabled && !video?.paused) || noSleep.enable());
    const letGo = (): void => noSleep.disable();
    keepOn();
    document.addEventListener('click', keepOn);
    document.addEventListener('visibilitychange', letGo);
    return () => {
      document.removeEventListener('click', keepOn);
      document.removeEventListener('visibilitychange', letGo);
      letGo();
    };
  }, [isWanted]);
}

import { useEffect } from "preact/hooks";

/** Keeps the screen from dimming, where the browser can. It lets go whenever the window is hidden, so this asks again. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const ask = (): void => {
      if ("wakeLock" in navigator && !document.hidden)
        lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void lock?.then((own) => own?.release());
    };
  }, []);
}

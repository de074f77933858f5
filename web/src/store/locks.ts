// One tab hosts at a time. A page from a plain http address has no locks; there the store refuses the second writer.

import { Problem } from "../ui/problem";
import type { StoredFolder } from "./store";

const HOST = "gridpress host";
/** A tab that is being reloaded lets go within this time. */
const PATIENCE_MS = 1500;

/** Returns the way to let go. */
export function host(folder: StoredFolder): Promise<() => void> {
  if (!("locks" in navigator)) return Promise.resolve(() => undefined);
  return new Promise((resolve, reject) => {
    const hold = (): Promise<void> => new Promise((release) => resolve(release));
    navigator.locks
      .request(HOST, { signal: AbortSignal.timeout(PATIENCE_MS) }, () =>
        navigator.locks.request(`${HOST} ${folder.id}`, hold),
      )
      .catch((error: unknown) => {
        // Where storage is refused so are locks, and no other tab can see this night.
        if (error instanceof DOMException && error.name === "SecurityError") resolve(() => undefined);
        else
          reject(
            new Problem(
              "a night is already being run in another tab",
              "use that tab, or close it and try again",
            ),
          );
      });
  });
}

export async function isHosted(folder: StoredFolder): Promise<boolean> {
  const locks = "locks" in navigator ? await navigator.locks.query().catch(() => null) : null;
  return locks?.held?.some((lock) => lock.name === `${HOST} ${folder.id}`) ?? false;
}

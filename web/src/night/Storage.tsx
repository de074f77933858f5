import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Store } from "../store/store";
import { Warnings } from "../ui/results";

/** A long night's log takes a tenth of this. */
const ROOM_NEEDED = 5_000_000;

/** Stands wherever a round can be started. */
export function StorageWarning({ store }: { store: Store }): VNode {
  const [isFull, setFull] = useState(false);
  useEffect(() => {
    if (!isSecureContext) return;
    navigator.storage.estimate().then(
      ({ quota = Infinity, usage = 0 }) => setFull(quota - usage < ROOM_NEEDED),
      () => null,
    );
  }, []);
  const warning = store.refusal
    ? `${store.refusal} If this tab is closed or reloaded, the night is lost. Use another browser, or download the night’s files after each round.`
    : isFull &&
      "This browser’s storage is full, or nearly. A ball that cannot be saved is not shown, so free some space before you start a round.";
  return <Warnings warnings={warning ? [warning] : []} />;
}

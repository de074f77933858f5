import type { VNode } from "preact";

import type { Store } from "../store/store";
import { Warnings } from "../ui/results";

/** Stands wherever a round can be started. */
export function StorageWarning({ store: { refusal } }: { store: Store }): VNode {
  const loss = "If this tab is closed or reloaded, all that is not in the night’s files on disk is lost.";
  return <Warnings warnings={refusal ? [`${refusal} ${loss}`] : []} />;
}

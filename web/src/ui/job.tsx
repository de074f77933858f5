// Work that may take a while, in a worker of its own, with progress and a way to cancel.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Cancelled, Engine } from "../engine/engine";
import { Dialog } from "./dialogs";
import { type Problem, problemOf } from "./problem";

/** Work that is done within this time shows no dialog. */
const PATIENCE_MS = 300;
const PROGRESS_MS = 200;

export interface Job {
  /** It does nothing while the last is under way. */
  run: (work: (engine: Engine) => Promise<unknown>) => Promise<void>;
  dialog: VNode | null;
}

export function useJob(setProblem: (problem: Problem | null) => void): Job {
  const running = useRef<Engine | null>(null);
  const [slow, setSlow] = useState<Engine | null>(null);

  const run: Job["run"] = async (work) => {
    if (running.current) return;
    const engine = (running.current = new Engine());
    const timer = setTimeout(() => setSlow(engine), PATIENCE_MS);
    setProblem(null);
    try {
      await work(engine);
    } catch (error) {
      if (!(error instanceof Cancelled)) setProblem(problemOf(error));
    }
    engine.stop();
    clearTimeout(timer);
    running.current = null;
    setSlow(null);
  };
  return { run, dialog: slow && <Working engine={slow} /> };
}

/** Behind the dialog of slow work nothing can `take` the focus, and closing it gives that back to the button. */
export function whenUncovered(take: () => void): void {
  const dialog = document.querySelector("dialog[open] progress")?.closest("dialog");
  if (dialog) dialog.addEventListener("close", take);
  else take();
}

/** The progress is state of its own, so that the screen behind it is not drawn again for each step. */
function Working({ engine }: { engine: Engine }): VNode {
  const [progress, setProgress] = useState(engine.progress);
  useEffect(() => {
    const timer = setInterval(() => setProgress(engine.progress), PROGRESS_MS);
    return () => clearInterval(timer);
  }, [engine]);
  const cancel = (): void => engine.stop();
  // Back gives up work that is seen to be under way. A quick step, like a sale, is finished even if its screen is left.
  useEffect(() => cancel, [engine]);
  const told = progress
    ? `${progress.stage}: ${progress.done.toLocaleString("en")} of ${progress.total.toLocaleString("en")}`
    : "Starting";
  return (
    <Dialog title="Working…" onClose={cancel}>
      <progress aria-label="Progress" max={progress?.total} value={progress?.done} />
      <p>{told}</p>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </Dialog>
  );
}

// Work that may take a while, in a worker of its own, with progress and a way to cancel.

import { type ComponentChildren, type VNode, createPortal } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Cancelled, Engine } from "../engine/engine";
import type { Progress } from "../engine/worker";
import { type Problem, problemOf } from "./problem";

/** Work that is done within this time shows no dialog. */
const PATIENCE_MS = 300;

export interface Job {
  /** It does nothing while the last is under way. */
  run: (work: (engine: Engine) => Promise<unknown>) => Promise<void>;
  dialog: VNode | null;
}

export function useJob(setProblem: (problem: Problem | null) => void): Job {
  const running = useRef<Engine | null>(null);
  const [isSlow, setSlow] = useState(false);
  const [progress, setProgress] = useState<Progress | null>(null);
  useEffect(() => () => running.current?.stop(), []);

  const run: Job["run"] = async (work) => {
    if (running.current) return;
    const [engine, timer] = [(running.current = new Engine()), setTimeout(() => setSlow(true), PATIENCE_MS)];
    engine.onProgress = setProgress;
    setProblem(null);
    try {
      await work(engine);
    } catch (error) {
      if (!(error instanceof Cancelled)) setProblem(problemOf(error));
    }
    engine.stop();
    clearTimeout(timer);
    running.current = null;
    setSlow(false);
    setProgress(null);
  };
  const cancel = (): void => running.current?.stop();
  const told = progress
    ? `${progress.stage}: ${progress.done.toLocaleString("en")} of ${progress.total.toLocaleString("en")}`
    : "Starting";
  const dialog = (
    <Dialog title="Working…" onClose={cancel}>
      <progress aria-label="Progress" max={progress?.total} value={progress?.done} />
      <p>{told}</p>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </Dialog>
  );
  return { run, dialog: isSlow ? dialog : null };
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  const [own, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const dialog = own.current;
    dialog?.showModal();
    // Closing gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  // Within a tab that has been hidden meanwhile, it would block the page unseen.
  return createPortal(
    <dialog ref={own} aria-labelledby={id} onCancel={onClose}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </dialog>,
    document.body,
  ) as VNode;
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { askOnce } from "../engine/engine";
import type { StoredRun, Inventory } from "../engine/types";
import { type Files, NO_FILES, together } from "../files/files";
import { type Shelf, nameOf } from "../store/shelf";
import { FileField } from "../ui/FileField";
import { Chips, Choice, type Options } from "../ui/fields";
import { useForm } from "../ui/form";
import { problemOf } from "../ui/problem";
import { Judge } from "./Judge";
import { Show } from "./Show";
import { Verify } from "./Verify";

/** The files that a check rests on. */
export interface Evidence {
  files: Files;
  inventory: Inventory;
  /** The one that a ticket is looked for in. */
  run: StoredRun | undefined;
  warnings: string[];
}

type Task = "verify" | "judge" | "look-up";

const TASKS: Options<Task> = [
  ["verify", "Verify files"],
  ["judge", "Judge a claim"],
  ["look-up", "Look up a seed"],
];

export function CheckTab({ shelf, isShown }: { shelf: Shelf; isShown: boolean }): VNode {
  const form = useForm<{ task: Task; stored: string | null; given: Files }>({
    task: "verify",
    stored: null,
    given: NO_FILES,
  });
  const [evidence, setEvidence] = useState<Evidence | null>(null);
  const { task, stored, given } = form.values;
  const folder = shelf.all?.find((own) => own.folder.id === stored)?.folder;
  useEffect(() => {
    const asking = new AbortController();
    const gather = async (): Promise<void> => {
      const files = folder ? await shelf.store.read(folder) : given;
      const { value: inventory, warnings, written } = await askOnce("inventory", null, files);
      if (!asking.signal.aborted)
        setEvidence({
          files: together(files, written),
          inventory,
          run: inventory.runs.find((run) => run.batches.length > 0) ?? inventory.runs[0],
          warnings,
        });
    };
    setEvidence(null);
    form.setProblem(null);
    // A stored night may have gone on while another tab was shown.
    if (isShown && (folder || given.size > 0))
      gather().catch((error: unknown) =>
        form.setProblem(problemOf(error).about(folder ? "stored" : "given")),
      );
    return () => asking.abort();
  }, [folder?.id, given, isShown]);

  const help =
    task === "look-up"
      ? "A seed needs no files. A serial, or a torn ticket, needs its run record or its seed list."
      : "A run record, a seed list, a night’s log, or the zip that has them. They are not stored.";
  const runs = evidence?.inventory.runs ?? [];
  const Shown = { verify: Verify, judge: Judge, "look-up": Show }[task];
  return (
    <div class="check">
      <div class="stack">
        <Chips
          label="What to do"
          options={TASKS}
          chosen={task}
          onPress={(own) => form.change({ task: own })}
        />
        {shelf.all?.length ? (
          <Choice
            form={form}
            name="stored"
            label="With"
            options={[
              [null, "Files that I give"],
              ...shelf.all.map((own) => [own.folder.id, nameOf(own)] as const),
            ]}
          />
        ) : null}
        {!folder && <FileField form={form} name="given" label="Files" isMany help={help} />}
        {evidence && task !== "verify" && runs.length > 1 && (
          <Chips
            label="Of the run"
            options={runs.map(
              (run, index) => [String(index), [run.title, ...run.batches].join(" ")] as const,
            )}
            chosen={String(runs.findIndex((run) => run === evidence.run))}
            onPress={(index) => setEvidence({ ...evidence, run: runs[Number(index)] })}
          />
        )}
      </div>
      <Shown evidence={evidence} />
    </div>
  );
}

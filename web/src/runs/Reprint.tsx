import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Engine } from "../engine/engine";
import type { Format, HeldRun, Portion } from "../engine/types";
import { USUAL_LOOK, USUAL_OUTPUT } from "../engine/usual";
import { downloadAll } from "../files/download";
import { baseName } from "../files/files";
import { FORMATS } from "../make/contents";
import { hasPages } from "../make/values";
import type { Store, StoredFolder } from "../store/store";
import { Asking, Choice, FormProblem, type Options, Row, Switch, Text } from "../ui/fields";
import { useForm } from "../ui/form";
import { Dialog, useJob } from "../ui/job";
import { Warnings } from "../ui/results";

type Which = "whole" | "books" | "serials" | "pages";

interface ReprintValues {
  which: Which;
  portion: string;
  format: Format;
  split: boolean;
}

const WHICH: Options<Which> = [
  ["whole", "All of it"],
  ["books", "Some books"],
  ["serials", "Some serials"],
  ["pages", "Some pages"],
];

export function Reprint({
  store,
  folder,
  run,
  onClose,
}: {
  store: Store;
  folder: StoredFolder;
  run: HeldRun;
  onClose: () => void;
}): VNode {
  const form = useForm<ReprintValues>({ which: "whole", portion: "", format: "pdf", split: false });
  const job = useJob(form.setProblem);
  const [done, setDone] = useState<{ told: string; warnings: string[] } | null>(null);
  const { which, portion: some, format, split } = form.values;
  const reprint = async (engine: Engine): Promise<void> => {
    setDone(null);
    const portions: Record<Which, Portion> = {
      whole: "whole",
      books: { books: some },
      serials: { serials: some },
      pages: { pages: some },
    };
    const stem = `${baseName(run.record).replace(/(\.run)?\.toml$/i, "")}-reprint`;
    const path = `${stem}.${hasPages(format) || format === "csv" || format === "json" ? format : "txt"}`;
    const output = { ...USUAL_OUTPUT, path, format, split: split && hasPages(format), force: true };
    const { assets, padding } = USUAL_LOOK;
    const request = {
      record: run.record,
      portion: portions[which],
      assets,
      programme: null,
      deck: null,
      pack_seed_list: null,
      show_seed: null,
      padding,
      output,
    };
    const {
      value: advice,
      warnings,
      written,
    } = await engine.ask("reprint", request, await store.read(folder));
    setDone({ told: [`${downloadAll(stem, written)} is in your downloads.`, ...advice].join(" "), warnings });
  };
  return (
    <Dialog title={`Reprint ${run.serials}`} onClose={onClose}>
      <Asking onSubmit={() => job.run(reprint)}>
        <p>
          These are the same {run.has_cards ? "tickets" : "puzzles"} again, so destroy any that they replace.
          For new ones, choose Make more.
        </p>
        <Row>
          <Choice form={form} name="which" label="Which" options={WHICH} />
          <Choice form={form} name="format" label="As" options={FORMATS} />
        </Row>
        {which !== "whole" && (
          <Text form={form} name="portion" label="Their numbers" placeholder="such as 17, 40-42" />
        )}
        {hasPages(format) && (
          <Switch form={form} name="split" label="A file for each guest, ticket or puzzle" />
        )}
        <FormProblem form={form} />
        <div role="status" class="live">
          {done && <p class="notice">{done.told}</p>}
        </div>
        <Warnings warnings={done?.warnings ?? []} />
        <div class="buttons">
          <button class="primary">Reprint</button>
          <button type="button" onClick={onClose}>
            Close
          </button>
        </div>
      </Asking>
      {job.dialog}
    </Dialog>
  );
}

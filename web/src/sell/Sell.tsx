import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Answer, Engine } from "../engine/engine";
import { downloadAll } from "../files/download";
import { Additions, type Bytes, type Files, areEqual, only } from "../files/files";
import { type Held, keyOf } from "../runs/held";
import { keep } from "../store/keeping";
import type { Store } from "../store/store";
import type { Asked } from "../ui/asked";
import { useForm } from "../ui/form";
import { useJob, whenUncovered } from "../ui/job";
import { Problem, capitalised } from "../ui/problem";
import { Complaint, Warnings } from "../ui/results";
import { NO_STEP, StepForm, type StepValues, stepOf } from "./StepForm";
import { Books, Sellers } from "./Stock";
import { sell } from "./selling";

const STEPS_UNDONE = 20;

/** A step that was taken, with the table before and after it. */
interface Taken {
  said: string;
  /** Empty if there was none. These two are missing once a draft has lost them. */
  before?: Bytes;
  after?: Bytes | undefined;
  /** That of all the logs together. A night may have taken the step in once they grow, and a log is never undone. */
  logged: number;
}

export function Sell({
  store,
  held,
  selling,
}: {
  store: Store;
  held: Held;
  selling: Asked<Answer<"sell">>;
}): VNode {
  const { folder, run } = held;
  const [form, history] = [
    useForm(keyOf(held, "sell"), NO_STEP),
    useForm(keyOf(held, "sold"), { steps: [] as Taken[] }),
  ];
  const [job, heading] = [useJob(form.setProblem), useRef<HTMLHeadingElement>(null)];
  const [view, { steps }] = [selling.answer?.value, history.values];
  const loggedIn = (files: Files): number =>
    run.logs.reduce((sum, log) => sum + (files.get(log)?.length ?? 0), 0);
  const canUndo = (step: Taken | undefined, files: Files): step is Taken & { before: Bytes } =>
    step?.before !== undefined &&
    step.logged === loggedIn(files) &&
    areEqual(step.after, files.get(run.sales));

  const take = async (engine: Engine): Promise<void> => {
    // A night that is open may have gone on.
    const files = await store.read(folder);
    const additions = new Additions(files);
    const [step, said] = stepOf(form.values, additions);
    const { written } = await sell(engine, held, step, additions.all());
    if (written.size === 0) throw new Problem("nothing in it was sold or handed out", null, "sales_table");
    await keep(store, folder, written, files);
    const taken = {
      said,
      before: files.get(run.sales) ?? new Uint8Array(),
      after: written.get(run.sales),
      logged: loggedIn(files),
    };
    history.change({ steps: [...steps, taken].slice(-STEPS_UNDONE) });
    form.change(NO_STEP);
    whenUncovered(() => heading.current?.focus());
  };
  const last = steps.at(-1);
  const undo = async (): Promise<void> => {
    const files = await store.read(folder);
    if (!canUndo(last, files)) throw new Problem("the run has changed since, so that cannot be undone");
    await keep(store, folder, new Map([[run.sales, last.before]]), files);
    history.change({ steps: steps.slice(0, -1) });
  };
  const button = (kind: StepValues["kind"], text: string, look = ""): VNode => (
    <button
      type="button"
      class={look}
      aria-expanded={form.values.kind === kind}
      onClick={() => {
        form.change({ ...NO_STEP, kind, sold_unit: view?.unit === "book" ? "books" : "sheets" });
        form.setProblem(null);
      }}
    >
      {text}
    </button>
  );
  if (!view) return <Complaint problem={selling.problem} />;
  const isOut = view.all.sold.count > 0;
  return (
    <section class="card stack" aria-label="Sell">
      <div class="links">
        <h2 ref={heading} tabIndex={-1}>
          Who has which {view.unit}s
        </h2>
        <div class="buttons">
          {button("hand-out", `Hand out ${view.unit}s`, form.values.kind ? "" : "primary")}
          {isOut && button("take-back", "Take some back")}
          {view.sellers.some(({ name }) => name) && button("cash", "Cash handed in")}
        </div>
      </div>
      {run.nights[0]?.unfinished?.startsWith("in round") && (
        <p class="notice">A game is under way. What you change here counts from the next one.</p>
      )}
      {form.values.kind ? (
        <StepForm form={form} selling={view} onSubmit={() => job.run(take)} />
      ) : (
        <Complaint problem={form.problem} />
      )}
      <Books selling={view} />
      {view.sellers.length > 0 ? (
        <Sellers selling={view} />
      ) : (
        <p class="help">
          Until you hand some out, every ticket plays. After that, only those that are out can win.
        </p>
      )}
      {isOut && !view.is_priced && (
        <p class="help">To see what each seller owes, give the price under Accounts.</p>
      )}
      <Warnings warnings={selling.answer?.warnings ?? []} />
      <div class="buttons">
        <span role="status" class="live">
          {canUndo(last, held.files) && (
            <>
              <button type="button" class="link" onClick={() => void job.run(undo)}>
                Undo
              </button>{" "}
              “{capitalised(last.said)}”
            </>
          )}
        </span>
        {button("bring-in", "Bring in a spreadsheet", "link")}
        {held.files.has(run.sales) && (
          <button
            type="button"
            class="link"
            onClick={() =>
              downloadAll(
                "sales",
                only(held.files, (path) => path === run.sales),
              )
            }
          >
            Download the table
          </button>
        )}
      </div>
      {job.dialog}
    </section>
  );
}

// Between rounds: the next one, and sales.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { evidenceOf, numbersOf } from "../engine/runs";
import type { Instruction } from "../engine/types";
import { nightIn } from "../engine/usual";
import { Additions, NO_FILES } from "../files/files";
import type { Shelf } from "../store/shelf";
import { NO_SALES, SalesTableField, SoldFields, VoidField, saleOf, salesOf } from "../ui/SalesFields";
import { Asking, Choice, Fold, FormProblem, Row, Text } from "../ui/fields";
import { useForm } from "../ui/form";
import { capitalised, sentence } from "../ui/problem";
import { Facts } from "../ui/results";
import { StorageWarning } from "./Storage";
import type { Hosting } from "./hosting";
import type { Step } from "./session";

/** The facts of a round that has closed end in its seal, secret, stakes and head. */
const HASHES = 4;

export function Between({
  hosting,
  shelf,
  hallButton,
  notices,
}: {
  hosting: Hosting;
  shelf: Shelf;
  hallButton: VNode;
  notices: VNode;
}): VNode {
  const { view, session, obey, take } = hosting;
  const [form, heading] = [useForm({ next: 0 }), useRef<HTMLHeadingElement>(null)];
  const [next, name] = view.choices[form.values.next] ?? view.choices[0] ?? [];
  // Not on the button, where one more press of the space bar would start a round.
  useLayoutEffect(() => heading.current?.focus(), []);

  const held = shelf.all?.find(({ folder }) => folder.id === session.place.folder.id)?.holdings.runs ?? [];
  const run = held.find(({ printings }) => printings.some(({ label }) => view.printings.includes(label)));
  const addPrinting = async (number: number): Promise<Step> => {
    await session.refresh();
    return session.reopen(nightIn(session.place.log, evidenceOf(run, [number])), NO_FILES);
  };
  return (
    <div class="stack">
      <h2 ref={heading} tabIndex={-1}>
        {view.is_over ? "The programme is over" : view.hall.title}
      </h2>
      <div role="status" class="live">
        {view.said && (
          <div class="notice">
            <p>{sentence(view.said.line)}</p>
            <Facts facts={view.said.facts.slice(0, -HASHES)} />
            {view.said.facts.length >= HASHES && (
              <details>
                <summary class="help">The proof of its draw, which the record has too</summary>
                <Facts facts={view.said.facts.slice(-HASHES)} />
              </details>
            )}
          </div>
        )}
      </div>
      {notices}
      <StorageWarning store={shelf.store} />
      {view.is_over && <p>Print the record of the night and sign it, and download the night’s files.</p>}
      {run?.printings.map(
        (printing, index) =>
          !view.printings.includes(printing.label) && (
            <p key={printing.label} class="warning">
              The tickets {numbersOf(printing)} are not in play.{" "}
              <button type="button" class="link" onClick={() => void take(() => addPrinting(index + 1))}>
                Add them to the night
              </button>
            </p>
          ),
      )}
      <div class="buttons">
        {next && name && (
          <button
            type="button"
            class={view.is_over ? "" : "primary"}
            onClick={() => void obey({ start: next })}
          >
            Start {view.is_over ? "an extra round, " : ""}
            {name}
          </button>
        )}
        {hallButton}
      </div>
      {view.choices.length > 1 && (
        <Choice
          form={form}
          name="next"
          label="What to play next"
          options={view.choices.map(([, own], index) => [index, capitalised(own)] as const)}
        />
      )}
      <Facts facts={view.said ? view.facts : [...view.facts, ["Head", view.head]]} />
      {view.printings.length > 0 && <Selling hosting={hosting} />}
    </div>
  );
}

function Selling({ hosting: { session, obey, take } }: { hosting: Hosting }): VNode {
  const form = useForm({ ...NO_SALES, seller: "", buyer: "" });
  const { values } = form;
  const ask = async (
    instruction: Instruction,
    field: string,
    cleared: Partial<typeof values>,
  ): Promise<void> => {
    if (await obey(instruction, (problem) => form.setProblem(problem?.about(field) ?? null)))
      form.change(cleared);
  };
  const addTable = (): void => {
    const additions = new Additions(session.files);
    const sales = salesOf({ ...NO_SALES, sales_table: values.sales_table }, additions);
    const reopen = (): Promise<Step> =>
      session.reopen({ ...nightIn(session.place.log), sales }, additions.added);
    void take(reopen, (problem) => form.setProblem(problem?.about("sales_table") ?? null)).then(
      (isDone) => isDone && form.change({ sales_table: NO_SALES.sales_table }),
    );
  };
  return (
    <Fold title="Sales and voids" note="until the next round starts">
      <Asking
        onSubmit={() =>
          ask({ sold: { sale: saleOf(values, values.seller, values.buyer), may_be_books: false } }, "sold", {
            sold: "",
            buyer: "",
          })
        }
      >
        <SoldFields form={form} />
        <Row>
          <Text form={form} name="seller" label="Seller" />
          <Text form={form} name="buyer" label="Buyer" />
        </Row>
        <button>Add the sale</button>
        <SalesTableField form={form} />
        {values.sales_table.file.size > 0 && (
          <button type="button" onClick={addTable}>
            Add the table’s sales
          </button>
        )}
        <FormProblem form={form} />
      </Asking>
      <Asking onSubmit={() => ask({ void: values.void }, "void", { void: "" })}>
        <VoidField form={form} />
        <div class="buttons">
          <button>Make them void</button>
          <button type="button" onClick={() => void ask({ unvoid: values.void }, "void", { void: "" })}>
            Put them back in play
          </button>
        </div>
      </Asking>
    </Fold>
  );
}

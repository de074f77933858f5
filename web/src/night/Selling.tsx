// Sales, returns and voids, between rounds.

import type { VNode } from "preact";

import type { Instruction } from "../engine/types";
import { nightIn } from "../engine/usual";
import { Additions } from "../files/files";
import { isGiven } from "../ui/ListField";
import { NO_SALES, SalesTableField, SoldFields, VoidField, saleOf, salesOf } from "../ui/SalesFields";
import { Asking, Fold, FormProblem, Row, Text } from "../ui/fields";
import { type Form, typed } from "../ui/form";
import type { Hosting } from "./hosting";
import type { Step } from "./session";

export const NOTHING_TYPED = { ...NO_SALES, seller: "", buyer: "" };
type Values = typeof NOTHING_TYPED;

/** The first field that is filled in, and that the night has not been told of. */
export function notAdded({ sold, sales_table, void: serials }: Values): keyof Values | null {
  if (typed(sold)) return "sold";
  if (isGiven(sales_table)) return "sales_table";
  return typed(serials) ? "void" : null;
}

export function Selling({
  hosting: { session, obey, take },
  form,
}: {
  hosting: Hosting;
  form: Form<Values>;
}): VNode {
  const { values } = form;
  const ask = async (instruction: Instruction, field: string, cleared: Partial<Values>): Promise<void> => {
    if (await obey(instruction, (problem) => form.setProblem(problem?.about(field) ?? null)))
      form.change(cleared);
  };
  const takeBack = (): void =>
    void ask({ sold: { sale: { ...saleOf(values), returned: true }, may_be_books: false } }, "sold", {
      sold: "",
    });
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
    <Fold title="Sales, returns and voids" note="until the next round starts">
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
        <div class="buttons">
          <button>Add the sale</button>
          <button type="button" onClick={takeBack}>
            Take them back, unsold
          </button>
        </div>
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

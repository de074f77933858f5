import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Answer, Engine } from "../engine/engine";
import { evidenceOf } from "../engine/runs";
import { Asking, FormProblem, Text } from "../ui/fields";
import { typed, useForm } from "../ui/form";
import { useJob } from "../ui/job";
import { sentence } from "../ui/problem";
import { Picture, Warnings } from "../ui/results";
import type { Evidence } from "./CheckTab";

export function Show({ evidence }: { evidence: Evidence | null }): VNode {
  const form = useForm({ cited: "", numbers: "" });
  const job = useJob((problem) => form.setProblem(problem?.about("cited") ?? null));
  const [result, setResult] = useState<{ answer: Answer<"show">; of: unknown[] } | null>(null);
  const [{ values }, hasRun] = [form, Boolean(evidence?.run?.printings.length)];
  const show = async (engine: Engine): Promise<void> => {
    setResult(null);
    const request = {
      text: values.cited,
      numbers: hasRun ? typed(values.numbers) : null,
      evidence: evidenceOf(evidence?.run),
      deck: null,
    };
    setResult({ answer: await engine.ask("show", request, evidence?.files), of: [evidence, values] });
  };
  const shown = result?.of[0] === evidence && result.of[1] === values ? result.answer : null;
  const help =
    "It is printed beside each ticket and under each sudoku, like B1-00T6-CY3D-F3KZ-Y3V5. A sudoku comes with its solution.";
  return (
    <>
      <Asking onSubmit={() => job.run(show)}>
        <Text form={form} name="cited" label={hasRun ? "Seed or serial" : "Seed"} help={help} />
        {hasRun && (
          <Text
            form={form}
            name="numbers"
            label="Numbers that can still be read"
            help="For a torn ticket. In its seed, put ? for what is lost."
          />
        )}
        <FormProblem form={form} />
        <button class="primary">Look it up</button>
      </Asking>
      <div class="stack result">
        <div role="status" class="live stack tight">
          {shown?.value.remarks.map((remark) => (
            <p key={remark} class={shown.value.is_sound ? "" : "problem"}>
              {sentence(remark)}
            </p>
          ))}
        </div>
        {shown && <Warnings warnings={shown.warnings} />}
        {shown?.value.svg && (
          <div class="paper">
            <Picture content={shown.value.svg} alt={`What ${values.cited} stands for`} />
          </div>
        )}
      </div>
      {job.dialog}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Answer, Engine } from "../engine/engine";
import { evidenceOf } from "../engine/runs";
import type { CallsForm, Played } from "../engine/types";
import { USUAL_LOOK } from "../engine/usual";
import { downloadAll } from "../files/download";
import { Additions, type Files, NO_FILES } from "../files/files";
import { FileField } from "../ui/FileField";
import { InPlay, inPlay } from "../ui/InPlay";
import { ListField, NO_LIST, addList } from "../ui/ListField";
import { NO_SALES, SalesFields, salesOf } from "../ui/SalesFields";
import { Asking, Choice, Fold, FormProblem, type Options, Row, Switch, Text } from "../ui/fields";
import { count, typed, typedList, useForm } from "../ui/form";
import { useJob } from "../ui/job";
import { Problem } from "../ui/problem";
import { Claim, Facts, Warnings } from "../ui/results";
import type { Evidence } from "./CheckTab";

const BY_HAND = "";

const FIRST = {
  ...NO_SALES,
  cited: "",
  left_out: [] as string[],
  log: null as string | null,
  round: "",
  game: "",
  prize: "",
  calls: NO_LIST,
  calls_form: null as CallsForm | null,
  in_order: false,
  strict: false,
  fingerprints: "",
  programme: NO_FILES,
  prize_set: NO_FILES,
};

const FORMS: Options<CallsForm | null> = [
  [null, "As they seem to be"],
  ["list", "Every number is a call"],
  ["table", "A call on each line, beside its count"],
  ["words", "As the words of the cards"],
  ["numbers", "As numbers in the call list"],
];

export function Judge({ evidence }: { evidence: Evidence | null }): VNode {
  const form = useForm(FIRST);
  const job = useJob(form.setProblem);
  const [result, setResult] = useState<{ answer: Answer<"check">; of: unknown[] } | null>(null);
  const [{ values }, logs] = [form, evidence?.run?.logs ?? []];
  const log = logs.find((own) => own === (values.log ?? own));

  const played = (): [Played, Files] => {
    const [run, stored] = [evidence?.run, evidence?.files ?? NO_FILES];
    const additions = new Additions(stored);
    const which = {
      round: count("round", values.round),
      game: count("game", values.game),
      prize: typed(values.prize),
    };
    const fingerprints = typedList(values.fingerprints);
    const tickets = { ...evidenceOf(run, run && !log ? inPlay(run, values.left_out) : null), fingerprints };
    if (log) return [{ logged: { files: { log, evidence: tickets }, ...which } }, stored];
    const file = addList(additions, values.calls, "calls");
    if (!file) throw new Problem("give the numbers that were called", null, "calls");

    const [programme, prize_set] = [additions.addOne(values.programme), additions.addOne(values.prize_set)];
    const round = {
      evidence: tickets,
      deck: null,
      ...which,
      programme,
      prize_set,
      sales: salesOf(values, additions),
    };
    return [
      {
        called: {
          round,
          calls: { source: { file }, form: values.calls_form, in_order: values.in_order },
        },
      },
      additions.all(),
    ];
  };
  const judge = async (engine: Engine): Promise<void> => {
    setResult(null);
    const [own, files] = played();
    setResult({
      answer: await engine.ask("check", { cited: values.cited, played: own, strict: values.strict }, files),
      of: [evidence, values],
    });
  };
  const record = async (engine: Engine): Promise<void> => {
    const [own, files] = played();
    downloadAll(
      "winners",
      (await engine.ask("record", { played: own, look: USUAL_LOOK, path: "winners.pdf" }, files)).written,
    );
  };

  // A verdict on another serial, or on other calls, must not stand beside these.
  const shown = result?.of[0] === evidence && result.of[1] === values ? result.answer : null;
  return (
    <>
      <Asking onSubmit={() => job.run(judge)}>
        <Row>
          <Text form={form} name="cited" label="Serial or seed" placeholder="such as 17-3" />
          <Text form={form} name="prize" label="Prize" placeholder="any, or such as line" />
        </Row>
        {logs.length > 0 && (
          <Choice
            form={form}
            name="log"
            label="The calls"
            usual={log}
            options={[...logs.map((own) => [own, `Those in ${own}`] as const), [BY_HAND, "I will give them"]]}
          />
        )}
        {!log && (
          <ListField
            form={form}
            name="calls"
            readAs={(calls) => ({ calls })}
            label="Numbers called, in order"
            placeholder="such as 5 23 61 7 80"
          />
        )}
        {!log && (
          <InPlay
            run={evidence?.run}
            leftOut={values.left_out}
            onChange={(left_out) => form.change({ left_out })}
          />
        )}
        <Row>
          <Text form={form} name="game" label="Game" isNumber placeholder="if there are several" />
          <Text form={form} name="round" label="Round" isNumber placeholder="if a game was played twice" />
        </Row>
        <div>
          {!log && (
            <Fold title="Sales" note="if not every ticket was sold">
              <SalesFields form={form} />
            </Fold>
          )}
          <Fold title="Rules and proof" note="late claims, fingerprint">
            <Switch form={form} name="strict" label="Refuse a claim that was complete before the last call" />
            <Text
              form={form}
              name="fingerprints"
              label="Fingerprint"
              help="From the foot of a printed page."
            />
            {!log && <Choice form={form} name="calls_form" label="How to read the calls" options={FORMS} />}
            {!log && (
              <Switch
                form={form}
                name="in_order"
                label="The calls really came in this order, though they look sorted"
              />
            )}
            {!log && <FileField form={form} name="programme" label="Another programme" accept=".toml,.txt" />}
            {!log && (
              <FileField form={form} name="prize_set" label="Another file of prizes" accept=".toml,.txt" />
            )}
          </Fold>
        </div>
        <FormProblem form={form} />
        <div class="buttons">
          <button class="primary">Judge the claim</button>
          <button type="button" onClick={() => void job.run(record)}>
            All the winners (PDF)
          </button>
        </div>
      </Asking>
      <div class="stack result">
        <Claim claim={shown?.value ?? null} />
        {shown && <Warnings warnings={shown.warnings} />}
        {shown && <Facts facts={shown.value.facts} />}
      </div>
      {job.dialog}
    </>
  );
}

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import type { DueView } from "../engine/types";
import { Asking, Chips, Choice, Text } from "../ui/fields";
import { useForm } from "../ui/form";
import { Claim, Facts } from "../ui/results";
import type { Hosting } from "./hosting";

interface Props {
  hosting: Hosting;
  isVerdictShown: boolean;
  onShow: (isOn: boolean) => void;
  /** The host has turned to a claim. */
  onBegin: () => void;
}

export function Claims({ hosting, isVerdictShown, onShow, onBegin }: Props): VNode {
  const { view, obey } = hosting;
  const [form, own] = [useForm({ cited: "", prize: null as string | null }), useRef<HTMLDivElement>(null)];
  const open = view.prizes.filter((prize) => prize.is_open);
  // The last verdict must not stand under the next serial.
  const claim = form.values.cited === "" ? (view.said?.claim?.[0] ?? null) : null;
  const canChoose = view.prizes.length > 3;
  const prize = open.find((one) => canChoose && one.prize === form.values.prize)?.prize ?? null;
  const field = (): HTMLInputElement | null | undefined => own.current?.querySelector("input");
  const check = async (): Promise<void> => {
    if (
      await obey({ check: { cited: form.values.cited, prize } }, (problem) =>
        form.setProblem(problem?.about("cited") ?? null),
      )
    ) {
      form.change({ cited: "", prize: null });
      // Space then draws again, unless the claim is good.
      field()?.blur();
    }
  };
  return (
    <div ref={own} class="stack">
      <div onFocusIn={onBegin}>
        <Asking class="stack tight" onSubmit={check}>
          <div class="with-button">
            <Text
              form={form}
              name="cited"
              label="Someone has called out. Their serial:"
              placeholder={
                view.hall.across === 10 && view.names.length === 90 ? "such as 17-3" : "such as 17"
              }
            />
            <button>Check</button>
          </div>
          {canChoose && (
            <Choice
              form={form}
              name="prize"
              label="For"
              options={[
                [null, "Any prize that is open"],
                ...open.map((one) => [one.prize, one.title] as const),
              ]}
            />
          )}
        </Asking>
      </div>
      <Claim claim={claim} />
      {view.due && <Paying key={view.due.prize} hosting={hosting} due={view.due} />}
      {(view.due ?? claim) && (
        <div class="buttons">
          {claim && (
            <button type="button" onClick={() => onShow(!isVerdictShown)}>
              {isVerdictShown ? "Hide from" : "Show to"} the hall
            </button>
          )}
          <button type="button" onClick={() => field()?.focus()}>
            Another claim
          </button>
        </div>
      )}
      {claim && <Facts facts={claim.facts} />}
    </div>
  );
}

function Paying({ hosting: { view, obey, isBusy }, due }: { hosting: Hosting; due: DueView }): VNode {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const named = due.serials.filter((serial) => !leftOut.includes(serial));
  const toggle = (serial: string): void =>
    setLeftOut(named.includes(serial) ? [...leftOut, serial] : leftOut.filter((own) => own !== serial));
  // A second click would give the next prize too, if the ticket has it.
  const award = (event: MouseEvent): void => {
    if (!isBusy() && event.detail < 2) void obey({ award: { named, prize: due.prize } });
  };
  const terms =
    named.length < due.serials.length ? ` to ${named.join(", ")}` : due.payment && `, ${due.payment}`;
  return (
    <div class="notice stack tight">
      <Chips
        label={`Good for ${due.title}`}
        options={due.serials.map((serial) => [serial, serial] as const)}
        chosen={named}
        onPress={toggle}
      />
      <p class="help">
        Check everyone else who called. Untick any that was mistyped, or does not match its paper.
      </p>
      {named.length > 0 && (
        <button type="button" class="primary" onClick={award}>
          Award {due.title}
          {terms}
        </button>
      )}
      {named.length === 0 && !view.is_manual && (
        <button type="button" onClick={() => isBusy() || void obey("draw")}>
          Draw on without awarding it
        </button>
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { Asking, Choice, Text } from "../ui/fields";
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

export function Claims({ hosting: { view, obey }, isVerdictShown, onShow, onBegin }: Props): VNode {
  const [form, own] = [useForm({ cited: "", prize: null as string | null }), useRef<HTMLDivElement>(null)];
  const [claim, open] = [view.said?.claim?.[0] ?? null, view.prizes.filter((prize) => prize.is_open)];
  const prize = open.find((one) => one.prize === form.values.prize)?.prize ?? null;
  const field = (): HTMLInputElement | null | undefined => own.current?.querySelector("input");
  const check = async (): Promise<void> => {
    if (
      await obey({ check: { cited: form.values.cited, prize } }, (problem) =>
        form.setProblem(problem?.about("cited") ?? null),
      )
    ) {
      form.change({ cited: "" });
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
          {open.length > 3 && (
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
      {view.due && <p class="notice">{view.due.claim}. Check everyone else who called, then award it.</p>}
      {(view.due ?? claim) && (
        <div class="buttons">
          {view.due && (
            <button
              type="button"
              class="primary"
              onClick={() => void obey({ award: { named: [], prize: null } })}
            >
              Award {view.due.prize}
            </button>
          )}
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

// What goes wrong in a round, and the prizes that are not played.

import type { VNode } from "preact";

import type { Instruction } from "../engine/types";
import { Asking, Chips, Fold, FormProblem, Text } from "../ui/fields";
import { typed, useForm } from "../ui/form";
import { Problem } from "../ui/problem";
import type { Hosting } from "./hosting";

export function Corrections({ hosting: { view, obey } }: { hosting: Hosting }): VNode {
  const form = useForm({ note: "", left_out: [] as string[] });
  const note = typed(form.values.note);
  const ask = async (instruction: Instruction): Promise<void> => {
    if (await obey(instruction, form.setProblem)) form.change({ note: "", left_out: [] });
  };
  const withNote = (instruction: (text: string) => Instruction): void => {
    if (note) void ask(instruction(note));
    else form.setProblem(new Problem("write it here first", null, "note"));
  };
  const [due, { left_out }] = [view.due?.serials ?? [], form.values];
  const named = due.filter((serial) => !left_out.includes(serial));
  const toggle = (serial: string): void =>
    form.change({
      left_out: named.includes(serial) ? [...left_out, serial] : left_out.filter((own) => own !== serial),
    });
  const endEarly = (): void => {
    if (confirm(`${view.due ? `${view.due.claim}. ` : ""}End this round now? It cannot be opened again.`))
      void ask("end");
  };
  return (
    <Fold title="Prizes and corrections" note="skip, reopen, end, abandon">
      <Asking onSubmit={() => undefined}>
        {view.prizes.length > 0 && (
          <ul class="prizes">
            {view.prizes.map(({ prize, title, label, is_open, winners }) => (
              <li key={prize}>
                <span>
                  <b>{label}</b> {is_open ? "" : winners.join(", ") || "skipped"}
                </span>
                {is_open ? (
                  <button type="button" class="link" onClick={() => void ask({ skip: { prize } })}>
                    Skip {title}
                  </button>
                ) : (
                  <button type="button" class="link" onClick={() => void ask({ reopen: { prize, note } })}>
                    Reopen {title}
                  </button>
                )}
              </li>
            ))}
          </ul>
        )}
        {due.length > 1 && (
          <>
            <Chips
              label="To pay only some of the good claims"
              options={due.map((serial) => [serial, serial] as const)}
              chosen={named}
              onPress={toggle}
            />
            <button
              type="button"
              disabled={named.length === 0}
              onClick={() => void ask({ award: { named, prize: null } })}
            >
              Award it to those chosen
            </button>
          </>
        )}
        {view.due && !view.is_manual && (
          <button type="button" onClick={() => void ask("draw")}>
            Draw on without awarding it
          </button>
        )}
        <Text form={form} name="note" label="A note or a reason, for the record" />
        <FormProblem form={form} />
        <div class="buttons">
          <button type="button" onClick={() => withNote((text) => ({ note: text }))}>
            Add the note
          </button>
          <button type="button" onClick={() => withNote((reason) => ({ abandon: { reason } }))}>
            Abandon the round
          </button>
          <button type="button" onClick={endEarly}>
            End the round now
          </button>
        </div>
      </Asking>
    </Fold>
  );
}

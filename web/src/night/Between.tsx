// Between rounds: the next one, the raffle, and sales.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { evidenceOf, numbersOf } from "../engine/runs";
import type { Instruction, NightView } from "../engine/types";
import { nightIn } from "../engine/usual";
import { NO_FILES } from "../files/files";
import type { Shelf } from "../store/shelf";
import { Asking, Choice, Fold, Row, Text } from "../ui/fields";
import { typed, useForm } from "../ui/form";
import { Problem, capitalised, sentence } from "../ui/problem";
import { Facts } from "../ui/results";
import { Raffle } from "./Raffle";
import { NOTHING_TYPED, Selling, notAdded } from "./Selling";
import { StorageWarning } from "./Storage";
import type { Hosting } from "./hosting";
import type { Step } from "./session";

interface Props {
  hosting: Hosting;
  shelf: Shelf;
  onDraft: (words: string) => void;
  hallButton: VNode;
  notices: VNode;
}

export function Between({ hosting, shelf, onDraft, hallButton, notices }: Props): VNode {
  const { view, session, obey, take } = hosting;
  const [form, sales, own] = [useForm({ next: 0 }), useForm(NOTHING_TYPED), useRef<HTMLDivElement>(null)];
  const [[next, name], { raffle }] = [view.choices[form.values.next] ?? view.choices[0] ?? [], view.hall];
  // Not on the button, where one more press of the space bar would start a round.
  useLayoutEffect(() => own.current?.querySelector<HTMLElement>(raffle ? "input" : "h2")?.focus(), []);

  /** Sales close with it, so one that is typed must be added first. */
  const start = (instruction: Instruction): void => {
    const field = notAdded(sales.values);
    if (!field) return void obey(instruction);
    sales.setProblem(new Problem("this has not been added yet", "add it or clear it, and then start", field));
    const control = own.current?.querySelector<HTMLElement>(
      `[data-field="${field}"] :is(input:not([hidden]), button)`,
    );
    control?.closest("details")?.setAttribute("open", "");
    control?.focus();
  };
  const held = shelf.all?.find(({ folder }) => folder.id === session.place.folder.id)?.inventory.runs ?? [];
  const run = held.find(({ printings }) => printings.some(({ label }) => view.printings.includes(label)));
  const addPrinting = async (number: number): Promise<Step> => {
    await session.refresh();
    return session.reopen(nightIn(session.place.log, evidenceOf(run, [number])), NO_FILES);
  };
  return (
    <div ref={own} class="stack">
      <h2 tabIndex={-1}>
        {raffle ? "The raffle" : view.is_over ? "The programme is over" : view.hall.title}
      </h2>
      <div role="status" class="live">
        {view.said && (
          <div class="notice">
            <p>{sentence(view.said.line)}</p>
            <Facts facts={view.said.facts} />
            {view.said.proof.length > 0 && (
              <details>
                <summary class="help">The proof of its draw, which the record has too</summary>
                <Facts facts={view.said.proof} />
              </details>
            )}
          </div>
        )}
      </div>
      {notices}
      <StorageWarning store={shelf.store} />
      {raffle && (
        <Raffle
          key={raffle.seal}
          hosting={hosting}
          raffle={raffle}
          onDraft={onDraft}
          hallButton={hallButton}
        />
      )}
      {view.is_over && <p>Print the record of the night, and sign it.</p>}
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
            class={view.is_over || raffle ? "" : "primary"}
            onClick={() => start({ start: next })}
          >
            Start {view.is_over ? "an extra round, " : ""}
            {name}
          </button>
        )}
        {view.printings.length > 0 && !raffle && (
          <button type="button" onClick={() => start("seal-raffle")}>
            Draw a raffle
          </button>
        )}
        {!raffle && hallButton}{" "}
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
      {view.printings.length > 0 && (
        <div>
          <Selling hosting={hosting} form={sales} />
          <OnePrize view={view} start={start} />
        </div>
      )}
    </div>
  );
}

function OnePrize({ view, start }: { view: NightView; start: (instruction: Instruction) => void }): VNode {
  const form = useForm({ prize: view.all_prizes[0]?.[0] ?? "", reward: "", game: null as number | null });
  const { prize, reward, game } = form.values;
  const games = Array.from({ length: view.games }, (_, index) => [index + 1, `Game ${index + 1}`] as const);
  return (
    <Fold title="One prize alone" note="a round for a pattern of your choice">
      <Asking onSubmit={() => start({ "start-for": { game, prize, reward: typed(reward) } })}>
        <Row>
          <Choice form={form} name="prize" label="Prize" options={view.all_prizes} />
          <Text form={form} name="reward" label="It wins" placeholder="such as £20" />
        </Row>
        {view.games > 1 && (
          <Choice form={form} name="game" label="Played on" options={[[null, "The next game"], ...games]} />
        )}
        <button>Play for this prize</button>
      </Asking>
    </Fold>
  );
}

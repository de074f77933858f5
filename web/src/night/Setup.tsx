// Begins a night, or goes on with one.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { evidenceOf } from "../engine/runs";
import type { Balls, DeckSource, NightRequest } from "../engine/types";
import { nightIn } from "../engine/usual";
import { Additions, type Files, NO_FILES, baseName, freePath } from "../files/files";
import { type Shelf, nameOf } from "../store/shelf";
import { type StoredFolder, newFolder } from "../store/store";
import { FileField, PICTURES } from "../ui/FileField";
import { InPlay, inPlay } from "../ui/InPlay";
import { type List, ListField, NO_LIST, addList } from "../ui/ListField";
import { NO_SALES, SalesFields, type SalesValues, salesOf } from "../ui/SalesFields";
import { Asking, Chips, Choice, Fold, FormProblem, type Options, Switch, Text } from "../ui/fields";
import { typedList, useForm } from "../ui/form";
import { Problem, problemOf } from "../ui/problem";
import type { Open, Wanted } from "./NightTab";
import { StorageWarning } from "./Storage";
import type { Place } from "./session";

const NO_TICKETS = "none";

interface SetupValues extends SalesValues {
  /** A key from `keyOf`. */
  tickets: string | null;
  left_out: string[];
  called: Balls | "words" | "pictures";
  deck: List;
  pictures: Files;
  drawn_by: "gridpress" | "cage";
  strict: boolean;
  fingerprints: string;
  programme: Files;
  prize_set: Files;
}

const FIRST: SetupValues = {
  ...NO_SALES,
  tickets: null,
  left_out: [],
  called: "90",
  deck: NO_LIST,
  pictures: NO_FILES,
  drawn_by: "gridpress",
  strict: false,
  fingerprints: "",
  programme: NO_FILES,
  prize_set: NO_FILES,
};

const CALLED: Options<SetupValues["called"]> = [
  ["90", "90 balls"],
  ["75", "75 balls"],
  ["80", "80 balls"],
  ["30", "30 balls"],
  ["words", "Words"],
  ["pictures", "Pictures"],
];

function keyOf(folder: StoredFolder, record: string | null): string {
  return `${folder.id} ${record ?? ""}`;
}

function onlyCalled(
  { called, deck, pictures }: SetupValues,
  additions: Additions,
): { balls: Balls | null; deck: DeckSource | null } {
  if (called === "pictures") {
    if (pictures.size === 0) throw new Problem("add the pictures to call", null, "pictures");
    pictures.forEach((bytes, path) => additions.add(`pictures/${baseName(path)}`, bytes));
    return { balls: null, deck: { pictures: "pictures" } };
  }
  if (called !== "words") return { balls: called, deck: null };
  const words = addList(additions, deck, "words.txt");
  if (!words) throw new Problem("type or paste the words to call", null, "deck");
  return { balls: null, deck: { words } };
}

interface Props {
  shelf: Shelf;
  wanted: Wanted | null;
  /** Why a night could not be opened again. */
  problem: Problem | null;
  /** Whether the host has just closed one, and so does not mean to go on with it. */
  hasClosedOne: boolean;
  open: Open;
  goOn: (place: Place) => void;
}

export function Setup({ shelf, wanted, problem, hasClosedOne, open, goOn }: Props): VNode {
  const [wantsANewOne, setWantsANewOne] = useState(hasClosedOne);
  const form = useForm(FIRST);
  const { values } = form;
  const runs =
    shelf.all?.flatMap((own) =>
      own.inventory.runs.map((run) => ({ ...own, run, key: keyOf(own.folder, run.record) })),
    ) ?? [];
  const playable = runs.filter(({ run }) => run.has_cards);
  const isWanted = ({ folder, run }: (typeof runs)[number]): boolean =>
    !wanted || (folder.id === wanted.folder.id && run.record === (wanted.record ?? run.record));
  const chosen = playable.find((own) =>
    values.tickets === null ? isWanted(own) : own.key === values.tickets,
  );
  const nights = runs.flatMap((own) => own.run.logs.map((log) => ({ own, log })));

  const [unfinished] = runs
    .filter(isWanted)
    .flatMap((own) => (own.run.unfinished ? [{ own, ...own.run.unfinished }] : []))
    .sort((a, b) => b.time.localeCompare(a.time));

  const begin = async (): Promise<void> => {
    const folder = chosen?.folder ?? newFolder("Calling only");
    const files = await shelf.store.read(folder);
    const [additions, log] = [new Additions(files), freePath("night.log", (path) => !files.has(path))];
    const usual = { ...nightIn(log), manual: values.drawn_by === "cage" };

    const request: NightRequest = chosen
      ? {
          ...usual,
          files: {
            log,
            evidence: {
              ...evidenceOf(chosen.run, inPlay(chosen.run, values.left_out)),
              fingerprints: typedList(values.fingerprints),
            },
          },
          programme: additions.addOne(values.programme),
          prize_set: additions.addOne(values.prize_set),
          sales: salesOf(values, additions),
          strict: values.strict,
        }
      : { ...usual, ...onlyCalled(values, additions) };
    await open({ folder, log, language: null }, request, additions.added);
  };
  if (!shelf.all)
    return (
      <p class="narrow" role="status">
        Looking for your runs…
      </p>
    );
  if (unfinished && !wantsANewOne && !problem) {
    const { own, log, progress } = unfinished;
    return (
      <div class="narrow stack">
        <h2>Go on where you left off</h2>
        <p>
          {nameOf(own, own.run)} stopped <b>{progress}</b>.
        </p>
        <div class="buttons">
          <button
            type="button"
            class="primary"
            onClick={() => goOn({ folder: own.folder, log, language: null })}
          >
            Go on with the night
          </button>
          <button type="button" class="link" onClick={() => setWantsANewOne(true)}>
            Choose another night, or begin a new one
          </button>
        </div>
      </div>
    );
  }
  return (
    <div class="narrow stack">
      {" "}
      {problem && (
        <p class="problem" role="alert">
          {problem.text}
        </p>
      )}
      {nights.length > 0 && <h2>Go on with a night</h2>}
      {nights.map(({ own, log }) => (
        <button
          key={own.folder.id + log}
          type="button"
          onClick={() => goOn({ folder: own.folder, log, language: null })}
        >
          {nameOf(own, own.run)}: {log}
        </button>
      ))}
      <h2>Begin a new night</h2>
      <Asking onSubmit={() => begin().catch((error: unknown) => form.setProblem(problemOf(error)))}>
        <Choice
          form={form}
          name="tickets"
          label="Tickets"
          usual={chosen?.key ?? NO_TICKETS}
          onChange={(tickets) => form.change({ tickets, left_out: [] })}
          options={[
            ...playable.map((own) => [own.key, nameOf(own, own.run)] as const),
            [NO_TICKETS, "Not from gridpress: just call the numbers"],
          ]}
          help="Tickets that were made on another computer can be brought in under My runs."
        />
        <InPlay
          run={chosen?.run}
          leftOut={values.left_out}
          onChange={(left_out) => form.change({ left_out })}
        />
        {!chosen && (
          <Chips
            label="What is called"
            options={CALLED}
            chosen={values.called}
            onPress={(called) => form.change({ called })}
          />
        )}
        {!chosen && values.called === "words" && (
          <ListField
            form={form}
            name="deck"
            label="Words to call"
            readAs={(words) => ({ deck: { words } })}
            placeholder="One on each line"
          />
        )}
        {!chosen && values.called === "pictures" && (
          <FileField
            form={form}
            name="pictures"
            label="Pictures to call"
            accept={`${PICTURES},.zip`}
            isMany
          />
        )}
        <Chips
          label="Who draws"
          options={[
            ["gridpress", "This page"],
            ["cage", "We have a cage or a bag"],
          ]}
          chosen={values.drawn_by}
          onPress={(drawn_by) => form.change({ drawn_by })}
        />
        {chosen && (
          <div>
            <Fold title="Sales" note="if not every ticket was sold">
              <SalesFields form={form} />
            </Fold>
            <Fold title="House rules" note="late claims, other prizes">
              <Switch
                form={form}
                name="strict"
                label="Refuse a claim that comes after the next ball"
                help="This holds for the whole night."
              />
              <FileField
                form={form}
                name="programme"
                label="Another programme"
                accept=".toml,.txt"
                help="In place of the one that was printed."
              />
              <FileField form={form} name="prize_set" label="Another file of prizes" accept=".toml,.txt" />
              <Text
                form={form}
                name="fingerprints"
                label="Fingerprint"
                help="From the foot of a printed page, to prove that these are its tickets and prizes."
              />
            </Fold>
          </div>
        )}
        <StorageWarning store={shelf.store} />
        <FormProblem form={form} />
        <button class="primary">Open the night</button>
        {window.showSaveFilePicker && (
          <p class="help">You will be asked where to save it, so that every step is kept on your disk.</p>
        )}
      </Asking>
    </div>
  );
}

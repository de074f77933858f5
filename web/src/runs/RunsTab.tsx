import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Engine } from "../engine/engine";
import { numbersOf } from "../engine/runs";
import type { StoredRun } from "../engine/types";
import { downloadAll } from "../files/download";
import type { Files } from "../files/files";
import type { TopUp } from "../make/values";
import type { Wanted } from "../night/NightTab";
import { downloadRecord } from "../night/Records";
import { bringIn } from "../store/keeping";
import { isHosted } from "../store/locks";
import type { Shelf, Shelved } from "../store/shelf";
import type { StoredFolder } from "../store/store";
import { Drop } from "../ui/FileField";
import { useJob } from "../ui/job";
import { Problem, sentence } from "../ui/problem";
import { Warnings } from "../ui/results";
import { Reprint } from "./Reprint";

interface Props {
  shelf: Shelf;
  onTopUp: (topUp: TopUp) => void;
  onPlay: (night: Wanted) => void;
}

export function RunsTab(props: Props): VNode {
  const { store, all, problem } = props.shelf;
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => {
    if (isSecureContext) navigator.storage.persisted().then(setPersistent, () => null);
  }, [all]);
  return (
    <div class="narrow stack">
      <p class="notice">
        <b>The files that you download are your archive.</b> This browser only keeps a copy, which is gone if
        its data is cleared.{" "}
        {!store.refusal &&
          (isPersistent
            ? "It has promised not to clear it by itself."
            : "It may also clear it by itself when it is short of room.")}
      </p>
      <Warnings
        warnings={store.refusal ? [`${store.refusal} What is here goes when this tab is closed.`] : []}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem.text}
        </p>
      )}
      {all?.length === 0 && (
        <p>
          Nothing yet. What you make under <a href="#make">Make</a> is kept here.
        </p>
      )}
      {all?.map((own) => (
        <FolderCard key={own.folder.id} {...props} shelved={own} />
      ))}
      <h2>Bring in a run or a night</h2>
      <p class="help">
        The zip that you downloaded, or the command’s own files: run records, seed lists and logs, with any
        logo or pictures.
      </p>
      <Importing shelf={props.shelf} label="Choose files to bring in" />
    </div>
  );
}

function Importing({ shelf, home, label }: { shelf: Shelf; home?: StoredFolder; label: string }): VNode {
  const [problem, setProblem] = useState<Problem | null>(null);
  const [notes, setNotes] = useState<string[]>([]);
  const job = useJob(setProblem);
  const take = (files: Files): void =>
    void job.run(async (engine) => {
      setNotes([]);
      const done = await bringIn(shelf.store, engine, files, home);
      await shelf.refresh();
      setNotes(done);
    });
  return (
    <>
      <Drop control={{ "aria-label": label }} isMany onFiles={take} onProblem={setProblem} />
      {problem && (
        <p class="problem" role="alert">
          {problem.text}
        </p>
      )}
      <div role="status" class="live">
        {!problem && notes.length > 0 && <p class="notice">{notes.map(sentence).join(" ")}</p>}
      </div>
      {job.dialog}
    </>
  );
}

function FolderCard({
  shelf,
  shelved: { folder, inventory },
  onTopUp,
  onPlay,
}: Props & { shelved: Shelved }): VNode {
  const { store } = shelf;
  const [problem, setProblem] = useState<Problem | null>(null);
  const [reprinted, setReprinted] = useState<{ run: StoredRun; record: string } | null>(null);
  const job = useJob(setProblem);
  const withFiles = (work: (files: Files, engine: Engine) => unknown) => (): void =>
    void job.run(async (engine) => work(await store.read(folder), engine));
  const remove = async (): Promise<void> => {
    if (await isHosted(folder))
      throw new Problem("a night of this run is open", "close it under Run the night first");
    if (
      !confirm(
        `Remove ${folder.name} from this browser? Only the files that you have downloaded will be left.`,
      )
    )
      return;
    await store.remove(folder);
    await shelf.refresh();
  };
  return (
    <section class="card stack" aria-label={`${folder.name}, ${new Date(folder.created).toLocaleString()}`}>
      <div class="status">
        <h2>{folder.name}</h2>
        <span class="help">
          {new Date(folder.created).toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" })}
        </span>
      </div>
      {inventory.runs.map((run) => {
        const { record, title, has_cards: hasCards } = run;
        return (
          <div key={record ?? title} class="stack tight">
            {inventory.runs.length > 1 && <h3>{title}</h3>}
            <ul class="held">
              {run.printings.map((printing) => (
                <li key={printing.label}>
                  <span>
                    <b>{printing.description}</b> {numbersOf(printing)}
                    {!record && ", with no run record to reprint it from"}
                  </span>
                </li>
              ))}
              {run.logs.map((log) => (
                <li key={log}>
                  <span>
                    <b>A night</b> {log}
                  </span>
                  <button type="button" class="link" onClick={() => onPlay({ folder, log })}>
                    Go on with it
                  </button>
                  <button
                    type="button"
                    class="link"
                    onClick={withFiles((files, engine) => downloadRecord(engine, files, log, null))}
                  >
                    Record to sign
                  </button>
                </li>
              ))}
            </ul>
            <div class="buttons">
              {hasCards && (
                <button
                  type="button"
                  class="primary"
                  onClick={() => onPlay({ folder, log: run.unfinished?.log ?? null, record })}
                >
                  {" "}
                  {run.unfinished ? "Go on with the night" : "Begin a night"}
                </button>
              )}
              {record && (
                <>
                  <button type="button" onClick={() => setReprinted({ run, record })}>
                    Reprint
                  </button>
                  <button
                    type="button"
                    onClick={withFiles((files) => onTopUp({ folder, files, record, title, hasCards }))}
                  >
                    Make more
                  </button>
                </>
              )}
            </div>
          </div>
        );
      })}
      <Warnings
        warnings={
          inventory.missing.length > 0
            ? [
                `a reprint needs ${inventory.missing.slice(0, 5).join(", ")}; add ${inventory.missing.length > 1 ? "them" : "it"} below`,
              ]
            : []
        }
      />
      {problem && (
        <p class="problem" role="alert">
          {problem.text}
        </p>
      )}
      <div class="buttons">
        <button
          type="button"
          class="link"
          onClick={withFiles((files) => downloadAll(`${folder.name}, archive`, files))}
        >
          Download its files
        </button>
        <button type="button" class="link" onClick={() => void job.run(remove)}>
          Remove
        </button>
      </div>
      <details open={inventory.missing.length > 0}>
        <summary>Add files to it</summary>
        <div class="stack tight">
          <Importing shelf={shelf} home={folder} label={`Choose files to add to ${folder.name}`} />
        </div>
      </details>
      {reprinted && (
        <Reprint store={store} folder={folder} {...reprinted} onClose={() => setReprinted(null)} />
      )}
      {job.dialog}
    </section>
  );
}

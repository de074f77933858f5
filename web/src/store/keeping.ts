// Puts files in the store. All of a run must lie in one folder, as a top-up looks there for the serials that are taken.

import type { Engine } from "../engine/engine";
import { Additions, type Files, NO_FILES, together } from "../files/files";
import { Problem } from "../ui/problem";
import { isHosted } from "./locks";
import { survey } from "./shelf";
import { type Store, type StoredFolder, newFolder } from "./store";

/** Stores files, and asks the browser not to clear them when it is short of room. */
export async function keep(store: Store, folder: StoredFolder, changed: Files, before: Files): Promise<void> {
  await store.write(folder, changed, before);
  // Firefox asks the user, who need not answer.
  if (isSecureContext) navigator.storage.persist().catch(() => false);
}

export interface BroughtIn {
  folder: StoredFolder;
  isNew: boolean;
  /** What was done. */
  notes: string[];
}

/** Puts `given` in its `home`, or else with the stored run that has its batch, or else in a new folder. */
export async function bringIn(
  store: Store,
  engine: Engine,
  given: Files,
  home?: StoredFolder,
): Promise<BroughtIn> {
  const { value: found, warnings } = await engine.ask("holdings", null, given);
  const name = found.runs[0]?.title ?? found.lists[0]?.path ?? found.logs[0];
  const isHome = (batches: string[]): boolean => batches.some((batch) => found.batches.includes(batch));
  home ??= (await survey(store)).find(({ holdings }) => isHome(holdings.batches))?.folder;
  if (!home && !name) {
    const why =
      warnings[0] ??
      `there is no run record, seed list or log in ${[...given.keys()].slice(0, 5).join(", ")}`;
    throw new Problem(
      why,
      "give the files that end in .run.toml, .seeds.csv or .log, or the zip that has them",
    );
  }
  if (home && found.logs.length > 0 && (await isHosted(home))) {
    throw new Problem(`a night of ${home.name} is open`, "close it under Run the night, and try again");
  }

  const [folder, before] = home ? [home, await store.read(home)] : [newFolder(name ?? ""), NO_FILES];
  const [additions, notes] = [new Additions(before), new Set<string>()];
  const archival = [
    ...found.runs.map((run) => run.record),
    ...found.lists.map((list) => list.path),
    ...found.logs,
  ];
  for (const [path, bytes] of given) {
    if (/\.pdf$/i.test(path)) {
      notes.add("PDFs are not stored here, as Reprint makes them again");
      continue;
    }
    const lifted = outOf(archival, path);
    const kept = found.logs.includes(path) ? additions.addLog(lifted, bytes) : additions.add(lifted, bytes);
    if (kept !== lifted && additions.added.has(kept)) notes.add(`${path} is kept as ${kept}`);
  }
  const strays = (await engine.ask("holdings", null, additions.all())).written;
  await keep(store, folder, together(additions.added, strays), before);
  const count = additions.added.size;
  const done =
    count === 0
      ? `${folder.name} has all of that already`
      : `${count === 1 ? "one file is" : `${count} files are`} stored under ${folder.name}`;
  return { folder, isNew: !home, notes: [done, ...notes, ...warnings] };
}

/** `path`, from the innermost folder that one of `files` lies in. */
function outOf(files: string[], path: string): string {
  const folders = files
    .map((own) => own.slice(0, own.lastIndexOf("/") + 1))
    .filter((folder) => path.startsWith(folder));
  return path.slice(Math.max(0, ...folders.map((folder) => folder.length)));
}

// The stored folders, with what the engine finds in each.

import { useCallback, useRef, useState } from "preact/hooks";

import { askOnce } from "../engine/engine";
import type { Holdings } from "../engine/types";
import { Additions, type Files, NO_FILES, only, together } from "../files/files";
import { Problem, problemOf } from "../ui/problem";
import { isHosted } from "./locks";
import { type Store, type StoredFolder, newFolder } from "./store";

export interface Shelved {
  folder: StoredFolder;
  holdings: Holdings;
}

export interface Shelf {
  store: Store;
  /** The newest first; `null` until they have been read. */
  all: Shelved[] | null;
  problem: Problem | null;
  refresh: () => Promise<void>;
}

export function useShelf(store: Store): Shelf {
  const [state, setState] = useState<Pick<Shelf, "all" | "problem">>({ all: null, problem: null });
  const latest = useRef(0);
  const refresh = useCallback(async () => {
    const [turn, all] = [++latest.current, [] as Shelved[]];
    let problem = null;
    try {
      for (const folder of (await store.folders()).sort((a, b) => b.created - a.created)) {
        all.push({ folder, holdings: (await askOnce("holdings", null, await store.read(folder))).value });
      }
    } catch (error) {
      problem = problemOf(error);
    }
    if (turn === latest.current) setState({ all, problem });
  }, [store]);
  return { store, refresh, ...state };
}

/** Stores files, and asks the browser not to clear them when it is short of room. */
export async function keep(store: Store, folder: StoredFolder, changed: Files, before: Files): Promise<void> {
  await store.write(folder, changed, before);
  // Firefox asks the user, who need not answer.
  if (isSecureContext) navigator.storage.persist().catch(() => false);
}

/** Puts `given` with the stored run that it belongs to, if there is one, so that no run has two histories. Says what was done. */
export async function bringIn({ store, all }: Shelf, given: Files, home?: StoredFolder): Promise<string[]> {
  const { value: found, warnings, written } = await askOnce("holdings", null, given);
  const [run, list, log] = [found.runs[0], found.lists[0], found.logs[0]];
  const name = run?.title ?? list?.path ?? log;
  home ??= all?.find(({ holdings }) =>
    holdings.batches.some((batch) => found.batches.includes(batch)),
  )?.folder;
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
  const [additions, notes] = [new Additions(before), [] as string[]];
  const isPdf = (path: string): boolean => /\.pdf$/i.test(path);
  for (const [path, bytes] of only(together(given, written), (path) => !isPdf(path))) {
    const kept = found.logs.includes(path) ? additions.addLog(path, bytes) : additions.add(path, bytes);
    if (kept !== path && additions.added.has(kept)) notes.push(`${path} is kept as ${kept}`);
  }
  const strays = (await askOnce("holdings", null, additions.all())).written;
  await keep(store, folder, together(additions.added, strays), before);
  if ([...given.keys()].some(isPdf)) notes.push("PDFs are not stored here, as Reprint makes them again");
  const count = additions.added.size;
  const done =
    count === 0
      ? `${folder.name} has all of that already`
      : `${count === 1 ? "one file is" : `${count} files are`} stored under ${folder.name}`;
  return [done, ...notes, ...warnings];
}

// What this browser keeps: folders of the command's own files. docs/page.md defines the stored form.

import { type Bytes, type Files, NO_FILES, areEqual, together } from "../files/files";
import { Problem } from "../ui/problem";

const NAME = "gridpress";
const VERSION = 1;

/** A run with its top-ups and nights. */
export interface StoredFolder {
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  created: number;
}

export interface Store {
  /** Why nothing will outlive this tab, if that is so. */
  readonly refusal: string | null;
  folders(): Promise<StoredFolder[]>;
  read(folder: StoredFolder): Promise<Files>;
  /**
   * Stores all of `changed` or none. It is none if one of them is no longer as it was `before`, or if they
   * hold a run and another has been stored since, which could have the same serials.
   */
  write(folder: StoredFolder, changed: Files, before: Files): Promise<void>;
  remove(folder: StoredFolder): Promise<void>;
}

export function newFolder(name: string): StoredFolder {
  return { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), name, created: Date.now() };
}

export async function openStore(): Promise<Store> {
  try {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("folders", { keyPath: "id" });
      request.result.createObjectStore("files");
    };
    return new Database(await outcome(request));
  } catch (error) {
    const isNewer = error instanceof DOMException && error.name === "VersionError";
    return new Memory(
      isNewer
        ? "This browser holds runs of a newer gridpress page, which this one must not change."
        : "This browser does not let the page store anything.",
    );
  }
}

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the store failed"));
  });
}

function filesOf({ id }: StoredFolder): IDBKeyRange {
  // Every text sorts before an array.
  return IDBKeyRange.bound([id], [id, []]);
}

function changedElsewhere(what: string): Problem {
  return new Problem(
    `${what} was changed in another tab, so that was not saved`,
    "close the other tab, and reload this one",
  );
}

function explained(error: unknown): Problem {
  if (error instanceof Problem) return error;
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? new Problem(
        "this browser's storage is full, so that could not be saved",
        "free some space on the disk, or remove an old run in My runs, and try again",
      )
    : new Problem(`this browser's storage failed (${String(error)})`, "reload the page, and try again");
}

class Database implements Store {
  readonly refusal = null;

  constructor(private readonly database: IDBDatabase) {
    database.onversionchange = () => database.close();
  }

  folders(): Promise<StoredFolder[]> {
    return this.transact("readonly", (folders) => outcome(folders.getAll() as IDBRequest<StoredFolder[]>));
  }

  read(folder: StoredFolder): Promise<Files> {
    return this.transact("readonly", async (_, files) => {
      const keys = (await outcome(files.getAllKeys(filesOf(folder)))) as [string, string][];
      const all = (await outcome(files.getAll(filesOf(folder)))) as Bytes[];
      return new Map(keys.map(([, path], index) => [path, all[index] ?? new Uint8Array()]));
    });
  }

  write(folder: StoredFolder, changed: Files, before: Files): Promise<void> {
    return this.transact("readwrite", async (folders, files) => {
      const stored = ((await outcome(files.getAllKeys(filesOf(folder)))) as [string, string][]).map(
        ([, path]) => path,
      );
      const isRun = (path: string): boolean => /\.toml$/i.test(path);
      if ([...changed.keys()].some(isRun) && stored.some((path) => isRun(path) && !before.has(path)))
        throw changedElsewhere(folder.name);
      for (const [path, bytes] of changed) {
        if (!areEqual((await outcome(files.get([folder.id, path]))) as Bytes | undefined, before.get(path)))
          throw changedElsewhere(path);
        files.put(bytes, [folder.id, path]);
      }
      folders.put(folder);
    });
  }

  remove(folder: StoredFolder): Promise<void> {
    return this.transact("readwrite", async (folders, files) => {
      folders.delete(folder.id);
      await outcome(files.delete(filesOf(folder)));
    });
  }

  /** It ends once all is on the disk. If `work` fails, nothing is changed. */
  private async transact<T>(
    mode: IDBTransactionMode,
    work: (folders: IDBObjectStore, files: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    try {
      const transaction = this.database.transaction(["folders", "files"], mode, { durability: "strict" });
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("it was stopped"));
      });
      const worked = work(transaction.objectStore("folders"), transaction.objectStore("files"));
      worked.catch(() => transaction.error ?? transaction.abort());
      return (await Promise.all([worked, done]))[0];
    } catch (error) {
      throw explained(error);
    }
  }
}

class Memory implements Store {
  private readonly kept = new Map<string, [StoredFolder, Files]>();

  constructor(readonly refusal: string) {}

  folders(): Promise<StoredFolder[]> {
    return Promise.resolve([...this.kept.values()].map(([folder]) => folder));
  }

  read({ id }: StoredFolder): Promise<Files> {
    return Promise.resolve(this.kept.get(id)?.[1] ?? NO_FILES);
  }

  async write(folder: StoredFolder, changed: Files): Promise<void> {
    this.kept.set(folder.id, [folder, together(await this.read(folder), changed)]);
    // The browser then asks before the tab is closed.
    onbeforeunload = (event) => event.preventDefault();
  }

  remove({ id }: StoredFolder): Promise<void> {
    this.kept.delete(id);
    return Promise.resolve();
  }
}

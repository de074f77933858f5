// The files that a user drops, picks or pastes.

import { unzipSync } from "fflate";

import { Problem } from "../ui/problem";
import { Additions, type Bytes, type Files, baseName, freePath } from "./files";

/** Given at once, with what any zip unpacks to. */
const MOST_MEGABYTES = 1000;
const MOST_FILES = 20_000;

/** With its path, which has folders if a folder was dropped. */
export type Given = [path: string, file: File];

function isClutter(path: string): boolean {
  return path.split("/").some((name) => /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$|$)/.test(name));
}

async function within(entry: FileSystemEntry): Promise<Given[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Given[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0 || found.length > MOST_FILES) return found;
    for (const own of some) found.push(...(await within(own)));
  }
}

export function picked(files: FileList | null): Given[] {
  return [...(files ?? [])].map((file) => [file.name, file]);
}

/** It must be called within the event, after which the browser takes the files back. */
export async function dropped(data: DataTransfer): Promise<Given[]> {
  const entries = [...data.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  return entries.some((entry) => entry.isDirectory)
    ? (await Promise.all(entries.map(within))).flat()
    : picked(data.files);
}

/** Zips are opened, hidden files are passed over, and so is a folder that holds all the rest. */
export async function readAll(given: Given[]): Promise<Files> {
  let [bytesLeft, filesLeft] = [MOST_MEGABYTES * 2 ** 20, MOST_FILES];
  const admit = (path: string, size: number): boolean => {
    [bytesLeft, filesLeft] = [bytesLeft - size, filesLeft - 1];
    if (bytesLeft < 0 || filesLeft < 0) {
      const limit = `${MOST_MEGABYTES.toLocaleString("en")} MB or ${MOST_FILES.toLocaleString("en")} files`;
      throw new Problem(
        `with ${baseName(path)}, that is more than ${limit}`,
        "give fewer files, or smaller ones",
      );
    }
    return !isClutter(path);
  };
  const loose: [string, Bytes][] = [];
  const zipped: [string, Bytes][] = [];
  for (const [path, file] of given.filter(([path, file]) => admit(path, file.size))) {
    const bytes = new Uint8Array(
      await file.arrayBuffer().catch(() => {
        throw new Problem(`${file.name} cannot be read`, "copy it to this computer, and try again");
      }),
    );
    if (/\.zip$/i.test(path)) {
      // Two runs may well have files of one name.
      const folder =
        given.length > 1
          ? freePath(path, (own) => !zipped.some(([other]) => other.startsWith(`${own}/`))) + "/"
          : "";
      for (const [name, own] of withoutTopFolder(unzip(file.name, bytes, admit)))
        zipped.push([folder + name, own]);
    } else loose.push([path, bytes]);
  }
  const all = new Additions();
  for (const [path, bytes] of [...withoutTopFolder(loose), ...zipped]) all.add(path.normalize(), bytes);
  if (given.length > 0 && all.added.size === 0)
    throw new Problem("there is no file in that", "choose another");
  return all.added;
}

/** A Mac writes names as UTF-8 without saying so, and fflate would take them for Latin-1. */
function filenameDecoder(name: Uint8Array): string {
  return new TextDecoder("utf-8", { fatal: true }).decode(name);
}

function unzip(
  name: string,
  bytes: Bytes,
  admit: (path: string, size: number) => boolean,
): [string, Bytes][] {
  // Some tools on Windows part folders with a backslash.
  const plain = (path: string): string => path.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
  try {
    const files = unzipSync(bytes, {
      filenameDecoder,
      filter: (file) => admit(plain(file.name), file.originalSize),
    });
    return Object.entries(files).map(([path, own]) => [plain(path), own]);
  } catch (error) {
    throw error instanceof Problem
      ? error
      : new Problem(`${name} is damaged, or is not a zip file`, "unpack it yourself, or use another copy");
  }
}

function withoutTopFolder(files: [string, Bytes][]): [string, Bytes][] {
  const top = /^[^/]+\//.exec(files[0]?.[0] ?? "")?.[0];
  if (!top || !files.every(([path]) => path.startsWith(top))) return files;
  return withoutTopFolder(files.map(([path, bytes]) => [path.slice(top.length), bytes]));
}

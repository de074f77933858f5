// The night's files on disk. No page can tell whether the browser will keep what it stores: a private window keeps nothing.

import { useEffect, useRef, useState } from "preact/hooks";

import { downloadAll, zipped } from "../files/download";
import type { Hosting } from "./hosting";

declare global {
  interface Window {
    showSaveFilePicker?: (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;
  }
}

/** A raffle has no end, so its files are downloaded when no winner has been drawn for this long. */
const RAFFLE_PAUSE_MS = 30_000;

export interface Copy {
  /** The file that is kept up to date, if there is one. */
  file: string | null;
  /** Whether the last step is in that file, or in a download. */
  isCurrent: boolean;
  /** Why the file is no longer kept. */
  failure: string | null;
  /** `null` where the browser cannot keep a file up to date. */
  choose: (() => void) | null;
  download: () => void;
}

/** It asks for a file when the night opens. With none, it downloads the files at the end of each round. */
export function useCopy({ view, session }: Hosting): Copy {
  const [file, setFile] = useState<FileSystemFileHandle | null>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [stem, { head }, isInARound] = [
    `${session.place.folder.name}, night`,
    view,
    view.hall.round?.is_open,
  ];
  const state = useRef({ writing: Promise.resolve(), head, isInARound }).current;

  const download = (): void => {
    downloadAll(stem, session.files);
    setCopied(state.head);
  };
  const choose = (): void => {
    const suggestedName = `${stem.replace(/[\\/:*?"<>|]/g, " ")}.zip`;
    // The host may say no.
    window.showSaveFilePicker?.({ suggestedName }).then(setFile, () => null);
  };
  const write = async (to: FileSystemFileHandle): Promise<void> => {
    if (state.head !== head) return;
    try {
      // The old file stands until the new one is whole.
      const stream = await to.createWritable();
      await stream.write(zipped(session.files));
      await stream.close();
      setCopied(head);
      setFailure(null);
    } catch {
      setFile(null);
      setFailure(`${to.name} could not be written, so the night’s files are downloaded after each round`);
      if (!state.isInARound) download();
    }
  };

  useEffect(() => {
    // A browser asks for a file only just after a click, so not after a reload.
    if (navigator.userActivation.isActive) choose();
  }, []);
  useEffect(() => {
    const hasJustClosed = state.isInARound && !isInARound;
    [state.head, state.isInARound] = [head, isInARound];
    if (file) state.writing = state.writing.then(() => write(file));
    else if (hasJustClosed) download();
  }, [file, head]);
  useEffect(() => {
    if (file || copied === head || !view.hall.raffle?.head) return;
    const timer = setTimeout(download, RAFFLE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [file, head, copied]);
  return {
    file: file?.name ?? null,
    isCurrent: copied === head,
    failure,
    choose: window.showSaveFilePicker ? choose : null,
    download,
  };
}

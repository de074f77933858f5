import type { VNode } from "preact";

import type { MadeView } from "../engine/types";
import { download } from "../files/download";
import type { Files } from "../files/files";
import type { Wanted } from "../night/NightTab";
import type { StoredFolder } from "../store/store";
import { Dialog } from "../ui/job";
import { Facts, Warnings } from "../ui/results";

export interface Finished {
  made: MadeView;
  warnings: string[];
  written: Files;
  /** The name of the download. */
  saved: string;
  /** Where it is stored, if a night can be played with it. */
  folder: StoredFolder | null;
}

export function Done(props: {
  finished: Finished;
  onClose: () => void;
  onPlay: (night: Wanted) => void;
}): VNode {
  const {
    finished: { made, warnings, written, saved, folder },
    onClose,
    onPlay,
  } = props;
  const pdfs = made.parts.flatMap((path) =>
    [...written].filter(([own]) => own === path && path.endsWith(".pdf")),
  );
  const play = (home: StoredFolder): void => {
    onClose();
    onPlay({ folder: home, log: null });
  };
  return (
    <Dialog title={`Made ${made.summary}`} onClose={onClose}>
      {made.archive.length > 0 ? (
        <p>
          <b>{saved}</b> is in your downloads. <b>Keep it safe, and keep it private.</b> With the pages, it
          has the seed list that settles disputes, and the run record that prints them again.
        </p>
      ) : (
        <p>
          <b>{saved}</b> is in your downloads.
        </p>
      )}
      {pdfs.map(([path, bytes], index) => (
        <button
          key={path}
          type="button"
          class={index === 0 ? "primary" : ""}
          onClick={() => download(path, bytes)}
        >
          Save {path} to print
        </button>
      ))}
      {made.advice.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Warnings warnings={warnings} />
      <Facts facts={made.facts} />
      <div class="buttons">
        {folder && (
          <button type="button" onClick={() => play(folder)}>
            Run the night with these
          </button>
        )}
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

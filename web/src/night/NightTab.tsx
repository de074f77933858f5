import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { NightRequest } from "../engine/types";
import { nightIn } from "../engine/usual";
import { type Files, NO_FILES } from "../files/files";
import type { Shelf } from "../store/shelf";
import type { StoredFolder } from "../store/store";
import { type Problem, problemOf } from "../ui/problem";
import { Warnings } from "../ui/results";
import { Host } from "./Host";
import { Setup } from "./Setup";
import { type Place, Session, type Step } from "./session";

/** A night to go on with; or with no `log`, the tickets for a new one. */
export interface Wanted {
  folder: StoredFolder;
  log: string | null;
  /** Which run, as a folder that 1.0.0 filled may have several. */
  record?: string | null;
}

export type Open = (place: Place, request: NightRequest, added: Files) => Promise<void>;

/** A tab remembers its night, so that a reload comes back to it. */
const REMEMBERED = "gridpress night";

export function remember(place: Place | null): void {
  try {
    sessionStorage.setItem(REMEMBERED, JSON.stringify(place));
  } catch {
    // Then the host chooses the night again.
  }
}

function remembered(): Place | null {
  try {
    return JSON.parse(sessionStorage.getItem(REMEMBERED) ?? "null") as Place | null;
  } catch {
    return null;
  }
}

export function NightTab({
  shelf,
  wanted,
  isShown,
}: {
  shelf: Shelf;
  wanted: Wanted | null;
  isShown: boolean;
}): VNode {
  const [night, setNight] = useState<[Session, Step] | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [isOpening, setOpening] = useState(false);
  const [hasClosedOne, setClosedOne] = useState(false);
  const isTrying = useRef(false);
  /** What was wanted when the open night was opened. */
  const heeded = useRef(wanted);

  const open: Open = async (place, request, added) => {
    if (isTrying.current) return;
    [isTrying.current, heeded.current] = [true, wanted];
    try {
      setNight(await Session.open(shelf.store, place, request, added));
      setProblem(null);
      remember(place);
    } finally {
      isTrying.current = false;
    }
  };
  const goOn = (place: Place): void => {
    setOpening(true);
    void open(place, nightIn(place.log), NO_FILES)
      .catch((error: unknown) => setProblem(problemOf(error)))
      .finally(() => setOpening(false));
  };
  const close = (): void => {
    night?.[0].close();
    setNight(null);
    setClosedOne(true);
    remember(null);
    void shelf.refresh();
  };
  useEffect(() => {
    const place = shelf.store.refusal ? null : remembered();
    if (place) goOn(place);
  }, []);
  useEffect(() => {
    if (wanted?.log && !night) goOn({ folder: wanted.folder, log: wanted.log, language: null });
  }, [wanted]);

  if (night) {
    const { place } = night[0];
    const isOther =
      wanted &&
      wanted !== heeded.current &&
      (wanted.folder.id !== place.folder.id || wanted.log !== place.log);
    return (
      <div class="stack">
        <Warnings
          warnings={
            isOther
              ? [
                  `This is the night of ${place.folder.name} that was open already. Close it before you open another`,
                ]
              : []
          }
        />
        <Host shelf={shelf} session={night[0]} first={night[1]} isShown={isShown} onClose={close} />
      </div>
    );
  }
  if (isOpening)
    return (
      <p class="narrow" role="status">
        Opening the night…
      </p>
    );
  return (
    <Setup
      key={wanted}
      shelf={shelf}
      wanted={wanted}
      problem={problem}
      hasClosedOne={hasClosedOne}
      open={open}
      goOn={goOn}
    />
  );
}

// The host's screen, which also drives the hall's.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { NightView } from "../engine/types";
import { type Files, baseName } from "../files/files";
import { useAwake } from "../hall/awake";
import { type Showing, openChannel, openHall } from "../hall/channel";
import type { Shelf } from "../store/shelf";
import { Dialog } from "../ui/job";
import { sentence } from "../ui/problem";
import { Warnings } from "../ui/results";
import { Between } from "./Between";
import { Claims } from "./Claims";
import { Corrections } from "./Corrections";
import { NightOptions, Records } from "./Records";
import { Round } from "./Round";
import { type Copy, useCopy } from "./copy";
import { type Question, useHosting } from "./hosting";
import type { Session, Step } from "./session";
import { speak } from "./speech";

interface Props {
  shelf: Shelf;
  session: Session;
  first: Step;
  isShown: boolean;
  onClose: () => void;
}

function pictureOf({ hall }: NightView, files: Files): Blob | null {
  const noted = hall.balls[(hall.round?.numbers.at(-1) ?? 0) - 1]?.picture;
  const bytes =
    noted && (files.get(noted) ?? [...files].find(([path]) => baseName(path) === baseName(noted))?.[1]);
  return bytes ? new Blob([bytes]) : null;
}

function useHall(showing: Showing): void {
  const latest = useRef(showing);
  latest.current = showing;
  const channel = useMemo(
    () => openChannel((message) => message === "hello" && channel.send(latest.current)),
    [],
  );
  useLayoutEffect(() => channel.send(showing), [showing.screen, showing.verdict, showing.draft]);
  useEffect(
    () => () => {
      channel.send(null);
      channel.close();
    },
    [],
  );
}

/** The second click of a double click would call another ball, or press whatever has come under the pointer. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Where the last step is, and no more than is known. */
function whereKept({ file, isCurrent }: Copy, { store }: Shelf): string {
  if (file) return isCurrent ? "saved to disk" : "saving";
  return store.refusal ? "NOT saved" : "in this browser only";
}

function AreYouSure({ question: { risk, answer } }: { question: Question }): VNode {
  return (
    <Dialog title="Are you sure?" onClose={() => answer(false)}>
      <p>{sentence(risk)}</p>
      <div class="buttons" onClickCapture={dropSecondClick}>
        <button type="button" class="primary" onClick={() => answer(false)}>
          No, go back
        </button>
        <button type="button" onClick={() => answer(true)}>
          Yes, go on
        </button>
      </div>
    </Dialog>
  );
}

export function Host({ shelf, session, first, isShown, onClose }: Props): VNode {
  const hosting = useHosting(session, first);
  const [{ view, warnings, problem, question }, copy] = [hosting, useCopy(hosting)];
  const [draft, setDraft] = useState("");
  const [shownToHall, setShownToHall] = useState<NightView["said"]>(null);
  const [isAuto, setAuto] = useState(false);
  const [isSpeaking, setSpeaking] = useState(false);
  const [isHallBlocked, setHallBlocked] = useState(false);
  const { round, balls, language } = view.hall;
  const [called, isVerdictShown] = [round?.numbers ?? [], shownToHall !== null && shownToHall === view.said];

  useAwake();
  const picture = useMemo(() => pictureOf(view, session.files), [called.at(-1)]);
  useHall({
    screen: view.hall,
    verdict: isVerdictShown ? (view.said?.claim?.[1] ?? null) : null,
    draft,
    picture,
  });
  const spoken = useRef(called.length);
  useEffect(() => {
    const ball = balls[(called.at(-1) ?? 0) - 1];
    if (isSpeaking && ball && called.length > spoken.current)
      speak([ball.column, ball.told].filter(Boolean).join(", "), language);
    spoken.current = called.length;
  }, [called.length]);

  const hallButton = (
    <button type="button" onClick={() => setHallBlocked(!openHall())}>
      Open hall screen
    </button>
  );
  const notices = (
    <>
      {problem && (
        <p class="problem" role="alert">
          {problem.text}
        </p>
      )}
      <Warnings
        warnings={
          isHallBlocked
            ? [
                ...warnings,
                "the browser blocked the hall’s window; allow pop-ups for this page, and try again",
              ]
            : warnings
        }
      />
    </>
  );
  return (
    <div class="host" onClickCapture={dropSecondClick}>
      {round?.is_open ? (
        <Round
          key={round.seal}
          hosting={hosting}
          round={round}
          isShown={isShown}
          kept={whereKept(copy, shelf)}
          isAuto={isAuto}
          setAuto={setAuto}
          onDraft={setDraft}
          hallButton={hallButton}
          notices={notices}
        />
      ) : (
        <Between
          hosting={hosting}
          shelf={shelf}
          onDraft={setDraft}
          hallButton={hallButton}
          notices={notices}
        />
      )}
      <div class="stack side">
        {round?.is_open && view.printings.length > 0 && called.length > 0 && (
          <Claims
            hosting={hosting}
            isVerdictShown={isVerdictShown}
            onShow={(isOn) => setShownToHall(isOn ? view.said : null)}
            onBegin={() => setAuto(false)}
          />
        )}
        <div>
          {round?.is_open && <Corrections hosting={hosting} />}
          <NightOptions hosting={hosting} isSpeaking={isSpeaking} setSpeaking={setSpeaking} />
        </div>
        <Records hosting={hosting} copy={copy} onClose={onClose} />
      </div>
      {question && <AreYouSure question={question} />}
    </div>
  );
}

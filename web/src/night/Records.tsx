// The night's options, its record, and its files.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { type Engine, askOnce } from "../engine/engine";
import type { Choices } from "../engine/types";
import { USUAL_LOOK, nightIn } from "../engine/usual";
import { downloadAll } from "../files/download";
import { type Files, NO_FILES } from "../files/files";
import { Choice, Fold, Switch } from "../ui/fields";
import { useForm } from "../ui/form";
import { useJob } from "../ui/job";
import type { Problem } from "../ui/problem";
import { Warnings } from "../ui/results";
import { remember } from "./NightTab";
import type { Copy } from "./copy";
import type { Hosting } from "./hosting";
import { voiceFor } from "./speech";

/** Of the whole night. Any warning is printed on it. */
export async function downloadRecord(
  engine: Engine,
  files: Files,
  log: string,
  language: string | null,
): Promise<void> {
  const played = { logged: { files: nightIn(log).files, round: null, game: null, prize: null } };
  const { written } = await engine.ask(
    "record",
    { played, look: { ...USUAL_LOOK, language }, path: "record.pdf" },
    files,
  );
  downloadAll("record", written);
}

interface Props {
  hosting: Hosting;
  copy: Copy;
  onClose: () => void;
}

export function Records({ hosting: { view, session }, copy, onClose }: Props): VNode {
  const [problem, setProblem] = useState<Problem | null>(null);
  const [job, { log, language }] = [useJob(setProblem), session.place];
  const record = (engine: Engine): Promise<void> => downloadRecord(engine, session.files, log, language);
  const hasBegun = view.hall.round !== null || Boolean(view.hall.raffle?.head);
  const isBetween = hasBegun && !view.hall.round?.is_open;
  const close = (): void => {
    if (hasBegun && !copy.isCurrent) copy.download();
    onClose();
  };
  return (
    <div class="stack tight records">
      <p class="help">
        {view.tally}.{" "}
        {copy.file ? (
          <>
            Each step is saved in <b>{copy.file}</b>, which is your archive.
          </>
        ) : (
          "The night’s files are downloaded after each round, and are your archive. A browser may lose its own copy."
        )}
      </p>
      <Warnings warnings={copy.failure ? [copy.failure] : []} />
      <div class="buttons">
        {isBetween && (
          <button type="button" class={view.is_over ? "primary" : ""} onClick={() => void job.run(record)}>
            Record to sign (PDF)
          </button>
        )}
        {copy.choose && !copy.file && (
          <button type="button" onClick={copy.choose}>
            Save every step to a file
          </button>
        )}
        <button type="button" class="link" onClick={copy.download}>
          Download the night’s files
        </button>
        <button type="button" class="link" onClick={close}>
          Close the night
        </button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem.text}
        </p>
      )}
      {job.dialog}
    </div>
  );
}

export function NightOptions(props: {
  hosting: Hosting;
  isSpeaking: boolean;
  setSpeaking: (isOn: boolean) => void;
}): VNode {
  const {
    hosting: { view, session, take },
    isSpeaking,
    setSpeaking,
  } = props;
  const form = useForm({ language: session.place.language, isSpeaking });
  const [choices, setChoices] = useState<Choices | null>(null);
  const [hasVoice, setHasVoice] = useState(true);
  useEffect(() => void askOnce("choices", null).then(({ value }) => setChoices(value)), []);
  useEffect(() => setSpeaking(form.values.isSpeaking), [form.values.isSpeaking]);
  useEffect(() => {
    const look = (): void => setHasVoice(voiceFor(view.hall.language) !== undefined);
    look();
    if ("speechSynthesis" in window) speechSynthesis.onvoiceschanged = look;
  }, [view.hall.language]);
  const setLanguage = (language: string | null): void => {
    form.change({ language });
    session.place = { ...session.place, language };
    remember(session.place);
    void take(() => session.reopen(nightIn(session.place.log), NO_FILES));
  };
  return (
    <Fold title="Voice and language">
      <Switch
        form={form}
        name="isSpeaking"
        label="Read each ball out"
        help={
          hasVoice
            ? undefined
            : "This device has no voice of its own for the hall’s language, so it will stay silent."
        }
      />
      <Choice
        form={form}
        name="language"
        label="Language of the hall screen and the record"
        options={[
          [null, view.printings.length > 0 ? "As on the tickets" : "As usual"],
          ...(choices?.languages ?? []),
        ]}
        onChange={setLanguage}
      />
    </Fold>
  );
}

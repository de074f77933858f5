// An open round: the room's words, and then the balls.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { HallRound } from "../engine/types";
import { Board } from "../hall/Board";
import { Asking, Text } from "../ui/fields";
import { useForm } from "../ui/form";
import { sentence } from "../ui/problem";
import { Facts } from "../ui/results";
import { Controls } from "./Controls";
import { type Hosting, callBall } from "./hosting";

const RECENT_CALLS = 6;

export interface RoundProps {
  hosting: Hosting;
  round: HallRound;
  isShown: boolean;
  isSaved: boolean;
  isAuto: boolean;
  setAuto: (isAuto: boolean) => void;
  onDraft: (words: string) => void;
  hallButton: VNode;
  notices: VNode;
}

export function Round(props: RoundProps): VNode {
  const { hosting, round, isSaved, onDraft, hallButton, notices } = props;
  const [{ view }, { numbers }] = [hosting, round];
  // Once a ball has been shown no words can be taken, even if it is taken back.
  const [isMixed, setMixed] = useState(view.is_manual || round.words !== null || numbers.length > 0);
  const [last, ...earlier] = numbers
    .toReversed()
    .slice(0, RECENT_CALLS)
    .map((number) => view.names[number - 1]);
  const clue = view.hall.across === null ? view.hall.balls[(numbers.at(-1) ?? 0) - 1]?.told : last;
  const tap = (number: number): void => void callBall(hosting, view.names[number - 1] ?? "");
  const isNews =
    view.said &&
    !view.said.claim &&
    !view.said.line.startsWith(`Call ${numbers.length}: `) &&
    numbers.length > 0;
  return (
    <div class="stack round-in-play">
      <div class="status">
        <h2>{round.heading}</h2>
        {round.playing_for && (
          <span>
            playing for <b>{round.playing_for}</b>
          </span>
        )}
        {last && (
          <span class="help">
            call {numbers.length}, {isSaved ? "saved" : "NOT saved"}
          </span>
        )}
      </div>
      {isMixed ? (
        <Controls {...props} />
      ) : (
        <Mixing
          hosting={hosting}
          round={round}
          onDraft={onDraft}
          onDone={() => setMixed(true)}
          hallButton={hallButton}
        />
      )}
      {notices}
      <div class="last-calls">
        <p role="status">
          {last && <b>{last}</b>}
          {clue !== last && <span>Clue: {clue}</span>}
        </p>
        {earlier.length > 0 && <p class="help">before it: {earlier.join(", ")}</p>}
      </div>
      <div role="status" class="live">
        {isNews && view.said && (
          <div class="notice">
            <p>{sentence(view.said.line)}</p>
            <Facts facts={view.said.facts} />
          </div>
        )}
      </div>
      {isMixed && (
        <Board
          screen={view.hall}
          names={view.hall.across === null ? view.names : undefined}
          onTap={view.is_manual ? tap : undefined}
        />
      )}
      <p class="unseen">All calls so far: {numbers.map((number) => view.names[number - 1]).join(", ")}</p>
      {view.near && <p class="help">Only you see this: {view.near}.</p>}
    </div>
  );
}

function Mixing(
  props: Pick<RoundProps, "hosting" | "round" | "onDraft" | "hallButton"> & { onDone: () => void },
): VNode {
  const { hosting, round, onDraft, onDone, hallButton } = props;
  const [form, own] = [useForm({ words: "" }), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => own.current?.querySelector("input")?.focus(), []);
  useEffect(() => {
    onDraft(form.values.words);
    return () => onDraft("");
  }, [form.values.words]);
  const mix = async (): Promise<void> => {
    if (
      await hosting.obey({ mix: form.values.words }, (problem) =>
        form.setProblem(problem?.about("words") ?? null),
      )
    )
      onDone();
  };
  return (
    <div ref={own}>
      <Asking onSubmit={mix}>
        <p>
          <b>1.</b> Sales are closed, and the draw is sealed. Show the room the seal, and let someone
          photograph it.
        </p>
        <p class="seal">{round.seal.replace(/.{4}(?!$)/g, "$& ")}</p>
        <p>
          <b>2.</b> Ask the room for a few words, and type them in its sight. They mix the balls, so that
          nobody could have known the order.
        </p>
        <Text form={form} name="words" label="The room’s words" placeholder="such as mince pie penguin" />
        <div class="buttons">
          <button class="primary">Mix the balls</button>
          {hallButton}
        </div>
        <button type="button" class="link" onClick={onDone}>
          Go on without words. The record will call this round unproved.
        </button>
      </Asking>
    </div>
  );
}

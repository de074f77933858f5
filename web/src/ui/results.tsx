// What the engine has said, to read.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { ClaimView, Headline, MarkedCard } from "../engine/types";
import { whenUncovered } from "./job";
import { Picture, type Pictures } from "./pictures";
import { type Problem, capitalised, sentence } from "./problem";

export type Fact = [name: string, value: string];

export function Facts({ facts }: { facts: Fact[] }): VNode | null {
  if (facts.length === 0) return null;
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <>
          {name && <dt>{name}</dt>}
          <dd>{value}</dd>
        </>
      ))}
    </dl>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): VNode {
  return (
    <div class="warnings" role="status">
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {sentence(warning)}
        </p>
      ))}
    </div>
  );
}

export function Verdict({ headline: { tone, answer, detail } }: { headline: Headline }): VNode {
  return (
    <div class={`verdict ${tone}`}>
      {answer && <strong>{capitalised(answer.toLowerCase())}</strong>}
      <p>{capitalised(detail)}</p>
    </div>
  );
}

const SAID = { blank: "", free: "", uncalled: "", called: ", called", last: ", called last" };

export function Ticket({
  card: { serial, headings, rows },
  pictures,
}: {
  card: MarkedCard;
  pictures: Pictures;
}): VNode {
  const hasWords = pictures.length > 0;
  return (
    <table class={`ticket ${hasWords ? "words" : ""}`} aria-label={`Ticket ${serial}`}>
      {headings.length > 0 && (
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map(({ number, text, state }) => {
              const picture = pictures[number - 1];
              return (
                <td class={state}>
                  {picture && <Picture content={picture.content} alt={picture.caption ? "" : text} />}
                  {picture?.caption ?? text}
                  <span class="unseen">{SAID[state]}</span>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The verdict is read out at once, and the rest on request. */
export function Claim({ claim, pictures }: { claim: ClaimView | null; pictures: Pictures }): VNode {
  return (
    <>
      <div role="alert" class="live">
        {claim && <Verdict headline={claim.headline} />}
      </div>
      {claim && <Warnings warnings={claim.cautions} />}
      {claim?.card && <Ticket card={claim.card} pictures={pictures} />}
      {claim?.card && <p class="help">Compare this with the paper before you pay.</p>}
    </>
  );
}

/** It comes into view and takes the focus whenever there is a new `answer`, or the button that asked would seem dead. */
export function Result({ answer, children }: { answer: unknown; children: ComponentChildren }): VNode {
  const own = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!answer) return;
    whenUncovered(() => {
      own.current?.focus({ preventScroll: true });
      own.current?.scrollIntoView({ block: "start" });
    });
  }, [answer]);
  return (
    <section ref={own} class="stack result" aria-label="The answer" tabIndex={-1}>
      {children}
    </section>
  );
}

/** The two things that a number which a player calls out can be. */
export function BookOrSheet({
  cited,
  onChoice,
}: {
  cited: string;
  onChoice: (cited: string) => void;
}): VNode {
  const serial = cited.trim().replace(/\p{N}+/u, (number) => number.padStart(4, "0"));
  return (
    <div class="notice stack tight" role="alert">
      <p>Is {cited} from the book’s number, or the serial above the ticket?</p>
      <div class="buttons">
        <button type="button" onClick={() => onChoice(`book ${cited.trim()}`)}>
          Book {cited}
        </button>
        <button type="button" onClick={() => onChoice(serial)}>
          Serial {serial}
        </button>
      </div>
    </div>
  );
}

export function Complaint({ problem }: { problem: Problem | null }): VNode | null {
  return (
    problem && (
      <p class="problem" role="alert">
        {problem.text}
      </p>
    )
  );
}

// What the engine has said, to read.

import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import type { ClaimView, Headline, MarkedCard } from "../engine/types";
import { capitalised, sentence } from "./problem";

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

export function Ticket({ card: { serial, headings, rows } }: { card: MarkedCard }): VNode {
  const hasWords = rows.flat().some(({ text, state }) => state !== "free" && text.length > 3);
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
            {row.map(({ text, state }) => (
              <td class={state}>
                {text}
                <span class="unseen">{SAID[state]}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The verdict is read out at once, and the rest on request. */
export function Claim({ claim }: { claim: ClaimView | null }): VNode {
  return (
    <>
      <div role="alert" class="live">
        {claim && <Verdict headline={claim.headline} />}
      </div>
      {claim && <Warnings warnings={claim.cautions} />}
      {claim?.card && <Ticket card={claim.card} />}
      {claim?.card && <p>Compare this with the paper before you pay.</p>}
    </>
  );
}

/** As an image, in which nothing can run. */
export function Picture({ content, alt }: { content: string | Blob; alt: string }): VNode {
  const address = useMemo(
    () =>
      URL.createObjectURL(
        typeof content === "string" ? new Blob([content], { type: "image/svg+xml" }) : content,
      ),
    [content],
  );
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img class="picture" src={address} alt={alt} />;
}

// The screen for a projector.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { HallBall, HallRaffle, HallRound, HallScreen } from "../engine/types";
import { Picture, Ticket } from "../ui/results";
import { Board } from "./Board";
import { useAwake } from "./awake";
import { type Showing, openChannel } from "./channel";

const RECENT_CALLS = 3;
const RECENT_WORDS = 8;

export function Hall(): VNode {
  const [showing, setShowing] = useState<Showing | null>(null);
  useAwake();
  useEffect(() => {
    document.title = "Hall screen · gridpress";
    const channel = openChannel((message) => message !== "hello" && setShowing(message));
    channel.send("hello");
    return channel.close;
  }, []);
  return (
    <main class="hall" lang={showing?.screen.language}>
      {showing ? (
        <Shown {...showing} />
      ) : (
        <Notice title="gridpress">
          <p>The night will show here once it is open.</p>
        </Notice>
      )}
      <button
        type="button"
        class="full"
        lang="en"
        onClick={() => void document.documentElement.requestFullscreen()}
      >
        Move this window to the projector, then press here for full screen
      </button>
    </main>
  );
}

function Notice({
  title,
  children,
}: {
  title: string;
  children: VNode | (VNode | null | false | "")[];
}): VNode {
  return (
    <div class="middle">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

/** In two lines of groups, to photograph. */
function Hash({ hex }: { hex: string }): VNode {
  const lines = [hex.slice(0, 32), hex.slice(32)].map((half) => half.replace(/.{4}(?!$)/g, "$& "));
  return <p class="hash">{lines.join("\n")}</p>;
}

function Shown({ screen, verdict, draft, picture }: Showing): VNode {
  const { round, raffle } = screen;
  if (raffle) return <Raffle raffle={raffle} draft={draft} />;
  if (!round)
    return (
      <Notice title={screen.title}>
        <p class="large">{screen.welcome}</p>
      </Notice>
    );
  if (round.head) {
    return (
      <Notice title={round.heading}>
        <div class="winners">
          {round.winners.map(([prize, serials]) => (
            <p key={prize}>
              <b>{prize}</b> {serials}
            </p>
          ))}
        </div>
        <p>{round.head[0]}</p>
        <Hash hex={round.head[1]} />
      </Notice>
    );
  }
  if (round.numbers.length === 0) {
    return (
      <Notice title={round.heading}>
        <p>{round.seal_note}</p>
        <Hash hex={round.seal} />
        {round.mix_note ? <p>{round.mix_note}</p> : null}
        {round.mix_note ? <p class="large">{round.words ?? draft}</p> : null}
      </Notice>
    );
  }
  return (
    <>
      <div class="top">
        <h1 style={{ background: round.colour, color: round.ink }}>{round.heading}</h1>
        <p class="prize">{round.playing_for}</p>
        <p>{round.thanks ?? screen.title}</p>
      </div>
      {verdict ? (
        <div class={`middle claim ${verdict.is_upheld ? "yes" : "no"}`} role="alert">
          <p class="large">{verdict.answer}</p>
          <p>{verdict.detail}</p>
          {verdict.card && <Ticket card={verdict.card} />}
        </div>
      ) : (
        <Playing screen={screen} round={round} picture={picture} />
      )}
    </>
  );
}

function Raffle({ raffle, draft }: { raffle: HallRaffle; draft: string }): VNode {
  const [last, ...earlier] = raffle.winners.toReversed();
  if (!raffle.head) {
    return (
      <Notice title={raffle.heading}>
        <p>{raffle.seal_note}</p>
        <Hash hex={raffle.seal} />
        <p>{raffle.mix_note}</p>
        <p class="large">{raffle.words ?? draft}</p>
      </Notice>
    );
  }
  return (
    <Notice title={raffle.heading}>
      <p class={`word ${(last?.[0].length ?? 0) > 14 ? "long" : ""}`} role="status">
        {last?.[0]}
      </p>
      <p>{last?.[1]}</p>
      <p class="earlier">
        {earlier
          .slice(0, RECENT_WORDS)
          .map(([winner]) => winner)
          .join(" · ")}
      </p>
      <p>{raffle.head[0]}</p>
      <Hash hex={raffle.head[1]} />
    </Notice>
  );
}

function Playing({
  screen,
  round,
  picture,
}: {
  screen: HallScreen;
  round: HallRound;
  picture: Blob | null;
}): VNode {
  const [last, ...earlier] = round.numbers
    .toReversed()
    .flatMap((number): HallBall[] => screen.balls.slice(number - 1, number));
  const told = last?.told ?? "";
  if (screen.across === null) {
    return (
      <div class="middle item">
        {picture && <Picture content={picture} alt="" />}
        <p
          class={`word ${picture || told.length > 14 ? "long" : ""} ${told.length > 60 ? "longest" : ""}`}
          role="status"
        >
          {told}
        </p>
        <p>{round.call}</p>
        <p class="earlier">
          {earlier
            .slice(0, RECENT_WORDS)
            .map((ball) => ball.told)
            .join(" · ")}
        </p>
      </div>
    );
  }
  return (
    <div class="playing">
      <div class="calls">
        <p class="ball" role="status">
          {last?.column && <small>{last.column}</small>}
          {told}
        </p>
        <p class="recent">
          {earlier.slice(0, RECENT_CALLS).map((ball) => (
            <span key={ball.number}>{ball.told}</span>
          ))}
        </p>
        <p>{round.call}</p>
      </div>
      <Board screen={screen} />
    </div>
  );
}

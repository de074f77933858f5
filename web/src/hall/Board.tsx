import type { VNode } from "preact";

import type { HallScreen } from "../engine/types";

interface Props {
  screen: HallScreen;
  /** What to write on each ball, if not its number. */
  names?: string[] | undefined;
  /** Makes a button of each ball that is still to come. */
  onTap?: ((number: number) => void) | undefined;
}

export function Board({ screen: { balls, across, round }, names, onTap }: Props): VNode {
  const called = round?.numbers ?? [];
  const hasLetters = balls[0]?.column?.length === 1;
  const columns = across && `${hasLetters ? "auto " : ""}repeat(${across}, minmax(0, 1fr))`;
  // A screen reader is given the calls as a list, and a keyboard has a field to type a ball in.
  return (
    <div
      class={`board ${across ? `across-${across}` : "words"}`}
      style={{ gridTemplateColumns: columns }}
      role={onTap ? "group" : "img"}
      aria-label={`The board, with ${called.length} of ${balls.length} called`}
    >
      {balls.map(({ number, column }) => {
        const [text, state] = [
          names?.[number - 1] ?? number,
          number === called.at(-1) ? "last" : called.includes(number) ? "called" : "",
        ];
        return (
          <>
            {hasLetters && number % (across ?? 1) === 1 && <b class="letter">{column}</b>}
            {onTap && !state ? (
              <button type="button" tabIndex={-1} onClick={() => onTap(number)}>
                {text}
              </button>
            ) : (
              <span class={state}>{text}</span>
            )}
          </>
        );
      })}
    </div>
  );
}

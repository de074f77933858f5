// A sudoku to type in.

import type { VNode } from "preact";

/** The rows and columns of a box, by the side of the grid. */
const BOXES: Record<number, [number, number]> = { 4: [2, 2], 6: [2, 3], 9: [3, 3] };

interface Props {
  label: string;
  /** Row by row, with 0 for a blank. */
  digits: number[];
  /** Those that cannot be changed. */
  givens?: number[];
  /** Without it, none can be changed. */
  onChange?: (digits: number[]) => void;
}

export function blank(side: number): number[] {
  return Array<number>(side * side).fill(0);
}

export function Cells({ label, digits, givens, onChange }: Props): VNode {
  const side = Math.sqrt(digits.length);
  const [high, wide] = BOXES[side] ?? [side, side];
  const goTo = (from: HTMLElement, cell: number): void =>
    from.parentElement?.querySelectorAll("input")[cell]?.focus();
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }, cell: number): void => {
    const back = event.key === "Backspace" && (!digits[cell] || givens?.[cell]) ? -1 : undefined;
    const step = back ?? { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    goTo(event.currentTarget, cell + step);
  };
  // A puzzle is copied cell after cell, with a space, a stop or 0 for a blank. Entries are made here and there.
  const onInput = (input: HTMLInputElement, cell: number): void => {
    const typed = input.value.normalize("NFKC").charAt((input.selectionStart ?? 1) - 1);
    const digit = /^[ .0]?$/.test(typed) ? 0 : Number(typed);
    const isTaken = digit <= side;
    input.value = String((isTaken ? digit : digits[cell]) || "");
    if (isTaken) onChange?.(digits.map((own, at) => (at === cell ? digit : own)));
    if (isTaken && typed && !givens) goTo(input, cell + 1);
  };
  return (
    <div class={`cells side-${side}`} role="group" aria-label={label}>
      {digits.map((digit, cell) => {
        const [row, column] = [Math.floor(cell / side), cell % side];
        const edges = [row > 0 && row % high === 0 && "top", column > 0 && column % wide === 0 && "left"];
        return (
          <input
            key={cell}
            type="text"
            inputMode="numeric"
            autocomplete="off"
            class={[...edges, (!givens || givens[cell]) && "given"].filter(Boolean).join(" ")}
            aria-label={`Row ${row + 1} column ${column + 1}`}
            tabIndex={cell === 0 ? 0 : -1}
            readOnly={!onChange || Boolean(givens?.[cell])}
            value={digit || ""}
            onFocus={(event) => event.currentTarget.select()}
            onKeyDown={(event) => onKeyDown(event, cell)}
            onInput={(event) => onInput(event.currentTarget, cell)}
          />
        );
      })}
    </div>
  );
}

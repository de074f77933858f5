// A sudoku to type in.

import type { VNode } from "preact";

import type { PuzzleView } from "../engine/types";

export type Rules = Pick<PuzzleView, "variant" | "regions" | "cages">;

/** The digits from 0, which is a blank. */
const SYMBOLS = ".123456789ABCDEFG";

interface Props {
  label: string;
  rules: Rules;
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

/** Those of a grid that is being copied in. */
export function boxed(side: number, hasDiagonals: boolean): Rules {
  const high = Math.floor(Math.sqrt(side));
  const boxOf = (cell: number): number =>
    Math.floor(cell / side / high) * high + Math.floor((cell % side) / (side / high));
  return {
    variant: hasDiagonals ? "x" : "classic",
    regions: blank(side).map((_, cell) => boxOf(cell)),
    cages: [],
  };
}

export function written(digits: number[]): string {
  return digits.map((digit) => SYMBOLS[digit]).join("");
}

export function Cells({ label, rules: { variant, regions, cages }, digits, givens, onChange }: Props): VNode {
  const side = Math.sqrt(digits.length);
  const shown = (digit: number | undefined): string => (digit ? written([digit]) : "");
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
    const digit = /^[ .0]?$/.test(typed) ? 0 : parseInt(typed, SYMBOLS.length);
    const isTaken = digit <= side;
    input.value = shown(isTaken ? digit : digits[cell]);
    if (isTaken) onChange?.(digits.map((own, at) => (at === cell ? digit : own)));
    if (isTaken && typed && !givens) goTo(input, cell + 1);
  };
  return (
    <div class={`cells side-${side}`} role="group" aria-label={label}>
      {digits.map((digit, cell) => {
        const [row, column] = [Math.floor(cell / side), cell % side];
        const edges = [
          row > 0 && regions[cell] !== regions[cell - side] && "top",
          column > 0 && regions[cell] !== regions[cell - 1] && "left",
          variant === "x" && (row === column || row + column + 1 === side) && "diagonal",
        ];
        const cage = cages.find(({ cells }) => cells.includes(cell));
        const part = cage
          ? `, in a cage of ${cage.cells.length} cells that adds up to ${cage.sum}`
          : variant === "jigsaw"
            ? `, region ${(regions[cell] ?? 0) + 1}`
            : "";
        return (
          <input
            key={cell}
            type="text"
            inputMode={side > 9 ? "text" : "numeric"}
            autocomplete="off"
            class={[...edges, (!givens || givens[cell]) && "given"].filter(Boolean).join(" ")}
            aria-label={`Row ${row + 1} column ${column + 1}${part}`}
            tabIndex={cell === 0 ? 0 : -1}
            readOnly={!onChange || Boolean(givens?.[cell])}
            value={shown(digit)}
            onFocus={(event) => event.currentTarget.select()}
            onKeyDown={(event) => onKeyDown(event, cell)}
            onInput={(event) => onInput(event.currentTarget, cell)}
          />
        );
      })}
      {cages.length > 0 && <Cages side={side} cages={cages} />}
    </div>
  );
}

/** They lie over the cells, and let clicks through. */
function Cages({ side, cages }: { side: number; cages: Rules["cages"] }): VNode {
  return (
    <div class="cages" aria-hidden="true">
      {blank(side).map((_, cell) => {
        const { cells = [], sum } = cages.find((cage) => cage.cells.includes(cell)) ?? {};
        const beside = {
          top: cell - side,
          bottom: cell + side,
          left: cell % side > 0 ? cell - 1 : -1,
          right: (cell + 1) % side > 0 ? cell + 1 : -1,
        };
        const edges = Object.entries(beside).filter(([, other]) => !cells.includes(other));
        return (
          <div key={cell} class={edges.map(([edge]) => edge).join(" ")}>
            {cells[0] === cell && <span>{sum}</span>}
          </div>
        );
      })}
    </div>
  );
}

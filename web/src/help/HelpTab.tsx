import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Engine } from "../engine/engine";
import type { PuzzleView } from "../engine/types";
import { Asking, Choice, FormProblem, Lines, Switch } from "../ui/fields";
import { typed, useForm } from "../ui/form";
import { useJob } from "../ui/job";
import { Problem } from "../ui/problem";
import { Cells, blank, boxed, written } from "./Cells";
import { Solving } from "./Solving";

export function HelpTab(): VNode {
  const form = useForm({ text: "", side: 9, digits: blank(9), diagonals: false });
  const { text, side, digits, diagonals } = form.values;
  const job = useJob((problem) =>
    form.setProblem(problem && new Problem(problem.message, problem.hint, typed(text) && "text")),
  );
  const [puzzle, setPuzzle] = useState<PuzzleView | null>(null);
  const start = async (engine: Engine): Promise<void> => {
    if (!typed(text) && !digits.some(Boolean))
      throw new Problem("there is no puzzle yet", "type its seed, or copy its digits into the grid");
    const copied = written(digits) + (diagonals ? " variant=x" : "");
    setPuzzle((await engine.ask("puzzle", { puzzle: typed(text) ?? copied, progress: null })).value);
  };
  if (puzzle) return <Solving puzzle={puzzle} onLeave={() => setPuzzle(null)} />;
  return (
    <Asking class="stack solving-form" onSubmit={() => job.run(start)}>
      <p>Stuck on a sudoku, from gridpress or anywhere else? Give it here for a hint, or for every step.</p>
      <Lines
        form={form}
        name="text"
        label="Seed, or a puzzle to paste"
        rows={1}
        placeholder="such as S1-99Y7-VMYN-TBSQ-EMYT"
      />
      {!typed(text) && (
        <>
          <Choice
            form={form}
            name="side"
            label="Or copy its printed digits into a grid of"
            options={[9, 4, 6, 8, 12, 16].map((side) => [side, `${side} by ${side}`] as const)}
            onChange={(side) => form.change({ side, digits: blank(side) })}
            help="Space skips a cell, and the arrow keys move."
          />
          <Switch form={form} name="diagonals" label="Sudoku X: both diagonals hold each digit once too" />
          <Cells
            label="The puzzle"
            rules={boxed(side, diagonals)}
            digits={digits}
            onChange={(changed) => form.change({ digits: changed })}
          />
        </>
      )}
      <FormProblem form={form} />
      <button class="primary">Open the puzzle</button>
      {job.dialog}
    </Asking>
  );
}

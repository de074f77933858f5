// One puzzle, with the reader's own entries, and the steps from there.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Engine } from "../engine/engine";
import type { PuzzleView, StepsView } from "../engine/types";
import { usualPaper } from "../engine/usual";
import { downloadAll } from "../files/download";
import { Row } from "../ui/fields";
import { useJob } from "../ui/job";
import { type Problem, sentence } from "../ui/problem";
import { Picture } from "../ui/results";
import { Cells, written } from "./Cells";

export function Solving({ puzzle, onLeave }: { puzzle: PuzzleView; onLeave: () => void }): VNode {
  const [digits, setDigits] = useState(puzzle.givens);
  const [walk, setWalk] = useState<StepsView | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [job, heading] = [useJob(setProblem), useRef<HTMLHeadingElement>(null)];
  useLayoutEffect(() => heading.current?.focus(), []);
  const order = { puzzle: puzzle.text, progress: written(digits) };
  const change = (changed: number[]): void => {
    setDigits(changed);
    setWalk(null);
  };
  const hint = async (engine: Engine): Promise<void> => {
    setWalk(null);
    setWalk((await engine.ask("steps", order)).value);
  };
  const print = async (engine: Engine): Promise<void> => {
    const asked = { of: order, paper: usualPaper(), path: "sudoku-steps.pdf" };
    downloadAll("sudoku-steps", (await engine.ask("walk_through", asked)).written);
  };
  return (
    <div class="solving">
      <div class="stack">
        <h2 ref={heading} class="small" tabIndex={-1}>
          {sentence(puzzle.summary)}
        </h2>
        <p class="help">
          Fill in what you have so far, and the hint goes on from there. It first points out any mistake.
        </p>
        <Cells label="Your entries" rules={puzzle} digits={digits} givens={puzzle.givens} onChange={change} />
        <button type="button" class="primary" onClick={() => void job.run(hint)}>
          Give me a hint
        </button>
        {problem && (
          <p class="problem" role="alert">
            {problem.text}
          </p>
        )}
        <Row>
          <button type="button" onClick={() => void job.run(print)}>
            All steps as a PDF
          </button>
          <button type="button" onClick={onLeave}>
            Another puzzle
          </button>
        </Row>
      </div>
      {walk && <Steps walk={walk} puzzle={puzzle} />}
      {job.dialog}
    </div>
  );
}

/** After the last step comes the solution. */
function Steps({ walk: { steps, notation }, puzzle }: { walk: StepsView; puzzle: PuzzleView }): VNode {
  const [index, setIndex] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const [step, svg] = steps[index] ?? [];
  return (
    <section class="stack" aria-label="Steps">
      <Row>
        <button type="button" aria-disabled={index === 0} onClick={() => setIndex(Math.max(0, index - 1))}>
          Previous step
        </button>
        <button
          type="button"
          aria-disabled={!step}
          onClick={() => setIndex(Math.min(steps.length, index + 1))}
        >
          Next step
        </button>
        <button type="button" aria-disabled={!step} onClick={() => setIndex(steps.length)}>
          Solution
        </button>
      </Row>
      <div role="status" class="stack tight step-text">
        <h2 ref={heading} class="small" tabIndex={-1}>
          {step ? `Step ${index + 1} of ${steps.length}: ${step.heading}` : "The solution"}
        </h2>
        <p>{step?.text ?? (steps.length === 0 ? "Every cell is filled in, and right. Well done." : "")}</p>
      </div>
      {svg ? (
        <Picture content={svg} alt={`The grid at step ${index + 1}`} />
      ) : (
        <Cells label="The solution" rules={puzzle} digits={puzzle.solution} givens={puzzle.givens} />
      )}
      {step?.placed.length === 0 && <p class="help">{notation}</p>}
    </section>
  );
}

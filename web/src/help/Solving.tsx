// One puzzle, with the reader's own entries, and the steps from there.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Engine } from "../engine/engine";
import type { PuzzleView, StepsView } from "../engine/types";
import { usualPaper } from "../engine/usual";
import { downloadAll } from "../files/download";
import { AreYouSure } from "../ui/dialogs";
import { Row } from "../ui/fields";
import { useJob, whenUncovered } from "../ui/job";
import { Picture } from "../ui/pictures";
import { type Problem, sentence } from "../ui/problem";
import { Complaint } from "../ui/results";
import { Cells } from "./Cells";
import { written } from "./rules";

interface Props {
  puzzle: PuzzleView;
  /** The givens, with the reader's entries. */
  digits: number[];
  onChange: (digits: number[]) => void;
  onCorrect: () => void;
  onLeave: () => void;
}

export function Solving({ puzzle, digits, onChange, onCorrect, onLeave }: Props): VNode {
  /** As they were at the last hint. No other entry is judged, which would give the puzzle away by trial. */
  const [judged, setJudged] = useState<number[]>([]);
  const wrong = [...digits.keys()].filter(
    (cell) => digits[cell] && digits[cell] === judged[cell] && digits[cell] !== puzzle.solution[cell],
  );
  const [walk, setWalk] = useState<StepsView | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [job, heading] = [useJob(setProblem), useRef<HTMLHeadingElement>(null)];
  useLayoutEffect(() => whenUncovered(() => heading.current?.focus()), []);
  const order = { puzzle: puzzle.text, progress: written(digits) };
  const change = (changed: number[]): void => {
    onChange(changed);
    setWalk(null);
  };
  const hint = async (engine: Engine): Promise<void> => {
    setWalk(null);
    setWalk((await engine.ask("steps", order)).value);
    setJudged(digits);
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
        <Cells
          label="Your entries"
          rules={puzzle}
          digits={digits}
          givens={puzzle.givens}
          wrong={wrong}
          onChange={change}
        />
        <button type="button" class="primary" onClick={() => void job.run(hint)}>
          Give me a hint
        </button>
        <Complaint problem={problem} />
        <div class="links">
          <button type="button" class="link" onClick={onCorrect}>
            Correct the puzzle
          </button>
          <button type="button" class="link" onClick={() => void job.run(print)}>
            All steps as a PDF
          </button>
          <button type="button" class="link" onClick={onLeave}>
            Another puzzle
          </button>
        </div>
      </div>
      {walk && <Steps walk={walk} puzzle={puzzle} />}
      {job.dialog}
    </div>
  );
}

/** After the last step comes the solution. */
function Steps({ walk: { steps, notation }, puzzle }: { walk: StepsView; puzzle: PuzzleView }): VNode {
  const [[index, setIndex], [isAsking, setAsking]] = [useState(0), useState(false)];
  const answer = (isMeant: boolean): void => {
    setAsking(false);
    if (isMeant) setIndex(steps.length);
  };
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => whenUncovered(() => heading.current?.focus()), []);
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
        <button type="button" aria-disabled={!step} onClick={() => setAsking(Boolean(step))}>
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
      {isAsking && (
        <AreYouSure title="Show the whole solution?" yes="Yes, show it" onAnswer={answer}>
          That leaves nothing to work out.
        </AreYouSure>
      )}
    </section>
  );
}

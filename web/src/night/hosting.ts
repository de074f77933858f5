// What the parts of the host's screen share.

import { useRef, useState } from "preact/hooks";

import type { Instruction, NightView } from "../engine/types";
import { type Problem, problemOf } from "../ui/problem";
import type { Session, Step } from "./session";

type Complain = (problem: Problem | null) => void;

export interface Hosting extends Step {
  session: Session;
  /** One that no form has taken. */
  problem: Problem | null;
  isBusy: () => boolean;
  /** Steps are taken in turn. It says whether this one was, and else tells `complain` why not. */
  take: (work: () => Promise<Step>, complain?: Complain) => Promise<boolean>;
  obey: (instruction: Instruction, complain?: Complain) => Promise<boolean>;
}

export function useHosting(session: Session, first: Step): Hosting {
  const [step, setStep] = useState(first);
  const [problem, setProblem] = useState<Problem | null>(null);
  const queue = useRef({ last: Promise.resolve(true), length: 0 }).current;
  const take: Hosting["take"] = (work, complain = setProblem) => {
    queue.length++;
    queue.last = queue.last.then(async () => {
      setProblem(null);
      try {
        setStep(await work());
        complain(null);
        return true;
      } catch (error) {
        complain(problemOf(error));
        // The last verdict must not be taken for the answer to this.
        setStep(({ view }) => ({ view: { ...view, said: null }, warnings: [] }));
        return false;
      } finally {
        queue.length--;
      }
    });
    return queue.last;
  };
  const obey: Hosting["obey"] = (instruction, complain) => take(() => session.obey(instruction), complain);
  return { ...step, session, problem, take, obey, isBusy: () => queue.length > 0 };
}

/** Calls a ball from the cage. A waiting claim would lapse with it, so then the host is asked first. */
export async function callBall({ view, obey }: Hosting, ball: string, complain?: Complain): Promise<boolean> {
  return (
    (!view.due || confirm(`${view.due.claim}. Call ${ball} without awarding it?`)) &&
    (await obey({ call: ball }, complain))
  );
}

/** Whether every prize of the round is given or skipped, or every ball is out. */
export function isPlayedOut({ prizes, hall }: NightView): boolean {
  return (
    (prizes.length > 0 && prizes.every((prize) => !prize.is_open)) ||
    hall.round?.numbers.length === hall.balls.length
  );
}

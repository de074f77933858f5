// What the engine is asked with, for a run that it has found.

import type { EvidenceRequest, HeldPrinting, StoredRun } from "./types";

export const NO_EVIDENCE: EvidenceRequest = { runs: [], lists: [], printings: null, fingerprints: [] };

/** All of `run`, or only the printings with these `numbers`, from 1. */
export function evidenceOf(run: StoredRun | undefined, numbers: number[] | null = null): EvidenceRequest {
  if (!run?.record) return { ...NO_EVIDENCE, lists: run?.lists ?? [] };
  const isWhole = numbers === null || numbers.length === run.printings.length;
  // A list is a second witness to its record, but it puts its own printing in play.
  return {
    ...NO_EVIDENCE,
    runs: [run.record],
    lists: isWhole ? run.lists : [],
    printings: isWhole ? "all" : numbers.join(","),
  };
}

/** "KTRW-0001 to KTRW-0120, books 1 to 20". */
export function numbersOf({ serials, books }: HeldPrinting): string {
  return books ? `${serials}, ${books}` : serials;
}

/** Something to tell the user: what is wrong, the way out, and the field that it is about. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly hint: string | null = null,
    readonly field: string | null = null,
  ) {
    super(message);
  }

  /** The same, about `field` unless it has one. */
  about(field: string | null): Problem {
    return new Problem(this.message, this.hint, this.field ?? field);
  }

  get text(): string {
    return [this.message, this.hint ?? ""].filter(Boolean).map(sentence).join(" ");
  }
}

export function problemOf(error: unknown): Problem {
  return error instanceof Problem
    ? error
    : new Problem(`something went wrong (${String(error)})`, "reload the page, and try again");
}

/** A file's name and our own keep their small first letter. */
export function capitalised(text: string): string {
  return /^(\S+\.\w|gridpress)/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

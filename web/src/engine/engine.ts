// Asks the engine. src/web/message.rs defines the messages.

import type { Bytes, Files } from "../files/files";
import { Problem } from "../ui/problem";
import { unpacked } from "./packed";
import type { ListedFile, Question, Refusal, Reply, Request, Response as Outcome } from "./types";
import type { FromWorker, Progress, ToWorker } from "./worker";

/** The bundled text of worker.ts. */
declare const WORKER_SOURCE: string;

type KeysOf<T> = T extends unknown ? keyof T : never;
export type Operation = KeysOf<Request>;
export type Asked<O extends Operation> = Extract<Request, Record<O, unknown>>[O];
export type Replied<O extends Operation> = Extract<Reply, Record<O, unknown>>[O];

export interface Answer<O extends Operation> {
  value: Replied<O>;
  warnings: string[];
  written: Files;
}

export class Refused extends Problem {
  constructor(
    { message, hint, field }: Refusal,
    /** What was done before the refusal stands. */
    readonly written: Files,
  ) {
    super(message, hint, field);
  }
}

export class Cancelled extends Error {}

let compiled: Promise<WebAssembly.Module> | undefined;
let workerAddress: string | undefined;

/** One worker, which answers in turn. */
export class Engine {
  /** The last that it told of. */
  progress: Progress | null = null;
  private worker: Worker | null = null;
  /** What its folder holds, which need not be sent again. */
  private held = new Map<string, Bytes>();
  private turn: Promise<unknown> = Promise.resolve();
  private isStopped = false;
  private abort: (error: Error) => void = () => undefined;

  /** The engine sees just these `files`. */
  ask<O extends Operation>(operation: O, asked: Asked<O>, files: Files = new Map()): Promise<Answer<O>> {
    const answer = this.turn.then(async () => {
      const request = { [operation]: asked } as unknown as Request;
      const { reply, refusal, warnings, written } = this.read(await this.send(this.write(request, files)));
      if (refusal) throw new Refused(refusal, written);
      return { value: (reply as unknown as Record<O, Replied<O>>)[operation], warnings, written };
    });
    this.turn = answer.catch(() => undefined);
    return answer;
  }

  /** Ends the worker at once. All that is asked, now or later, is cancelled. */
  stop(): void {
    this.isStopped = true;
    this.worker?.terminate();
    this.abort(new Cancelled());
  }

  private write(request: Request, files: Files): Bytes[] {
    const isNew = ([path, bytes]: [string, Bytes]): boolean => this.held.get(path) !== bytes;
    const listed = [...files].map((file): ListedFile => ({
      path: file[0],
      size: isNew(file) ? file[1].length : null,
    }));
    const sent = [...files].filter(isNew).map(([, bytes]) => bytes);
    this.held = new Map(files);
    // Half of a surrogate pair, which an edit can leave, is not text.
    const whole = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.replace(/\p{Cs}/gu, "") : value;
    const json = new TextEncoder().encode(
      JSON.stringify({ request, files: listed } satisfies Question, whole),
    );
    const length = new Uint8Array(4);
    new DataView(length.buffer).setUint32(0, json.length, true);
    return [length, json, ...sent];
  }

  private read(message: Bytes): Outcome & { written: Files } {
    let end = 4 + new DataView(message.buffer).getUint32(0, true);
    const outcome = JSON.parse(new TextDecoder().decode(message.subarray(4, end))) as Outcome;
    const written = new Map(
      outcome.files.map(({ path, size }) => [path, message.slice(end, (end += size ?? 0))]),
    );
    written.forEach((bytes, path) => this.held.set(path, bytes));
    return { ...outcome, written };
  }

  private async send(parts: Bytes[]): Promise<Bytes> {
    const module = await (compiled ??= unpacked("engine").then((bytes) => WebAssembly.compile(bytes)));
    if (this.isStopped) throw new Cancelled();
    workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = (this.worker ??= new Worker(workerAddress));
    return new Promise((resolve, reject) => {
      const crash = (why: string): void => {
        worker.terminate();
        [this.worker, this.held] = [null, new Map<string, Bytes>()];
        reject(
          new Problem(
            `gridpress stopped, perhaps for lack of memory (${why})`,
            "try again, with less at a time",
          ),
        );
      };
      this.abort = reject;
      worker.onerror = (event) => crash(event.message);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("progress" in data) this.progress = data.progress;
        else if ("answer" in data) resolve(data.answer);
        else crash(data.crash);
      };
      worker.postMessage({ module, parts } satisfies ToWorker);
    });
  }
}

/** With a worker of its own. */
export async function askOnce<O extends Operation>(
  operation: O,
  asked: Asked<O>,
  files?: Files,
): Promise<Answer<O>> {
  const engine = new Engine();
  try {
    return await engine.ask(operation, asked, files);
  } finally {
    engine.stop();
  }
}

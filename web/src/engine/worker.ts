// Runs the engine off the page's thread. src/web/bridge.rs is the other side.

import type { Bytes } from "../files/files";

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export interface ToWorker {
  module: WebAssembly.Module;
  parts: Bytes[];
}

export type FromWorker = { progress: Progress } | { answer: Bytes } | { crash: string };

interface Exports {
  memory: WebAssembly.Memory;
  gridpress_buffer(length: number): number;
  gridpress_serve(): number;
}

let engine: Exports | undefined;

function tell(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** Addresses past 2 GB arrive as negative numbers. */
function bytesAt({ memory }: Exports, address: number, length: number): Bytes {
  return new Uint8Array(memory.buffer, address >>> 0, length);
}

function start(module: WebAssembly.Module): Exports {
  const page = {
    random_byte: () => crypto.getRandomValues(new Uint8Array(1))[0],
    seconds_since_1970: () => Date.now() / 1000,
    report_progress: (stage: number, length: number, done: number, total: number) =>
      tell({ progress: { stage: new TextDecoder().decode(bytesAt(exports, stage, length)), done, total } }),
  };
  const exports = new WebAssembly.Instance(module, { page }).exports as unknown as Exports;
  return exports;
}

function serve(exports: Exports, parts: Bytes[]): Bytes {
  let address = exports.gridpress_buffer(parts.reduce((sum, part) => sum + part.length, 0));
  for (const part of parts) {
    bytesAt(exports, address, part.length).set(part);
    address += part.length;
  }
  const length = exports.gridpress_serve();
  return bytesAt(exports, exports.gridpress_buffer(length), length).slice();
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  try {
    engine ??= start(data.module);
    const answer = serve(engine, data.parts);
    tell({ answer }, [answer.buffer]);
  } catch (error) {
    tell({ crash: String(error) });
  }
};

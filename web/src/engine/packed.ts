// What the build has packed into the page. With gzip, which browsers can undo by themselves, it would be a quarter larger.

import start, { decompress } from "brotli-dec-wasm/web";

import type { Bytes } from "../files/files";

function bytesOf(id: string): Bytes {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export async function unpacked(id: "engine" | "notices"): Promise<Bytes> {
  const decoder = new Response(
    new Blob([bytesOf("decoder")]).stream().pipeThrough(new DecompressionStream("gzip")),
  );
  await start({ module_or_path: decoder.arrayBuffer() });
  return decompress(bytesOf(id)) as Bytes;
}

import { toUint8Array } from "js-base64";

/** The bytes of a file that the build has gzipped and written in base64. */
export function unpacked(packed: string): Promise<ArrayBuffer> {
  const bytes = new Blob([toUint8Array(packed) as Uint8Array<ArrayBuffer>]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

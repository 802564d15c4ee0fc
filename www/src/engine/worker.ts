// The script of a Web Worker.
import { initSync } from "./index";
import { answer, type Reply, type Request } from "./tasks";

function reply(message: Reply): void {
  const value = typeof message === "object" && "value" in message && message.value;
  postMessage(message, { transfer: value instanceof Uint8Array ? [value.buffer] : [] });
}

reply("started");

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  initSync({ module: data.module });
  answer(data, reply);
});

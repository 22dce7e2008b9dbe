import type { Question, Reply } from "./worker.js";

/** A worker that answers only the latest question. */
export class Runner {
  #worker: Worker | undefined;
  #busy = false;
  readonly #hear: (reply: Reply) => void;

  constructor(hear: (reply: Reply) => void) {
    this.#hear = hear;
  }

  ask(question: Question): void {
    this.stop();
    this.#worker ??= this.#start();
    this.#busy = true;
    this.#worker.postMessage(question);
  }

  /** A busy worker hears no message, so it is replaced. */
  stop(): void {
    if (this.#busy) this.#discard();
  }

  #discard(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      this.#busy = data.kind === "progress";
      // An error with no place may be a trap, which leaves the wasm memory unusable.
      if (data.kind === "error" && data.line === null) this.#discard();
      this.#hear(data);
    };
    worker.onerror = () => {
      this.#discard();
      this.#hear({
        kind: "error",
        text: "The lab's scripts could not be downloaded. Check your connection.",
        line: null,
      });
    };
    return worker;
  }
}

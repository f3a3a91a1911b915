// The page's side of the protocol: one solution at a time, in a worker that is replaced when it hangs or dies.

import javascriptWorker from "inline:check/sandbox/javascript-worker.ts";
import pythonWorker from "inline:check/sandbox/python-worker.ts";
import { prepareJavaScript } from "../prepare-javascript.ts";
import { endIsolated, startIsolated } from "./isolate.ts";
import type { Loaded, Message, Request, Run } from "./protocol.ts";
import type { Files } from "./pyodide-files.ts";

export type Runnable = "javascript" | "python";
export const isRunnable = (language: string): language is Runnable =>
  language === "javascript" || language === "python";

export type TimedRun = Run & { seconds: number };

const LOAD_MS = 90_000;
/** Python stops itself on time, unless the solution swallows the signal. */
const GRACE_MS = { javascript: 0, python: 2000 };

export class Runner {
  private port?: MessagePort;
  private language?: Runnable;
  private loading?: Request & { type: "load" };
  private flood = "";

  async load(
    language: Runnable,
    source: string,
    signal: AbortSignal,
    files?: Files,
  ): Promise<Loaded> {
    // Python takes seconds to start, so it stays from one check to the next.
    if (language !== this.language || language === "javascript") this.end();
    this.language = language;
    const prepared = language === "javascript" ? prepareJavaScript(source) : undefined;
    if (prepared?.problem) return prepared;
    this.loading = {
      type: "load",
      code: prepared?.code ?? source,
      imported: prepared?.imported,
      files,
    };
    const loaded = await this.send(signal);
    return prepared ?? loaded;
  }

  async run(grid: number[][], ms: number, signal: AbortSignal): Promise<TimedRun> {
    if (!this.port) await this.send(signal);
    this.flood = "";
    const began = performance.now();
    const message = await this.ask(
      { type: "run", grid, ms },
      ms + GRACE_MS[this.language ?? "javascript"],
      signal,
    );
    const seconds = (performance.now() - began) / 1000;
    if (message?.type === "ran") return { ...message.run, seconds };

    this.end();
    const printed = { output: this.flood, isFlooded: this.flood !== "", seconds };
    if (message?.type !== "failed") return { type: "slow", ...printed };
    return {
      type: "unchecked",
      limit: /stack|recursion/i.test(message.detail) ? "stack" : "crash",
      ...printed,
    };
  }

  private async send(signal: AbortSignal): Promise<Loaded> {
    if (!this.loading) throw new Error("There is no solution to run.");
    const isNew = !this.port;
    this.port ??= await (this.language === "python"
      ? startIsolated(pythonWorker, "module")
      : startIsolated(javascriptWorker, "classic"));
    const message = await this.ask(
      { ...this.loading, files: isNew ? this.loading.files : undefined },
      LOAD_MS,
      signal,
    );
    if (message?.type === "loaded") return message.loaded;
    this.end();
    throw new Error(message?.type === "failed" ? message.detail : "The worker did not start.");
  }

  /** Nothing if no answer comes in time. It throws when `signal` aborts. */
  private ask(request: Request, ms: number, signal: AbortSignal): Promise<Message | undefined> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const settle = (message?: Message): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abort);
        resolve(message);
      };
      const abort = (): void => {
        clearTimeout(timer);
        this.end();
        reject(signal.reason);
      };
      const timer = setTimeout(settle, ms);
      signal.addEventListener("abort", abort, { once: true });
      if (!this.port) return;
      this.port.onmessage = ({ data }: MessageEvent<Message>): void => {
        if (data.type === "flooded") this.flood = data.output;
        else settle(data);
      };
      this.port.postMessage(request);
    });
  }

  private end(): void {
    if (!this.port) return;
    this.port.close();
    this.port = undefined;
    endIsolated();
  }
}

// The worker's side of the protocol, for either language.

import { type Loaded, type Message, MOST_OUTPUT, type Request, type Run } from "./protocol.ts";

export interface Interpreter {
  load(request: Request & { type: "load" }): Loaded | Promise<Loaded>;
  /** `print` says whether it has room for more. */
  run(grid: number[][], ms: number, print: (text: string) => boolean): Omit<Run, "output">;
}

/** The worker's first message brings the port to the page. */
export function serve(interpreter: Interpreter): void {
  self.onmessage = ({ ports: [port] }): void => {
    self.onmessage = null;
    const send = (message: Message): void => port.postMessage(message);
    const run = (grid: number[][], ms: number): Run => {
      let output = "";
      const print = (text: string): boolean => {
        if (output.length >= MOST_OUTPUT) return false;
        output = (output + text).slice(0, MOST_OUTPUT);
        if (output.length === MOST_OUTPUT) send({ type: "flooded", output });
        return output.length < MOST_OUTPUT;
      };
      const result = interpreter.run(grid, ms, print);
      return { ...result, output, isFlooded: output.length === MOST_OUTPUT };
    };
    port.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
      try {
        if (data.type === "load") send({ type: "loaded", loaded: await interpreter.load(data) });
        else send({ type: "ran", run: run(data.grid, data.ms) });
      } catch (error) {
        send({ type: "failed", detail: `${error}` });
      }
    };
  };
}

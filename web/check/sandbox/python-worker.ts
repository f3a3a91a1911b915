// Runs a Python solution on Pyodide, whose files the page hands in, since nothing can be fetched here.

import type { PyodideInterface } from "pyodide";
import harness from "./harness.py";
import { serve } from "./serve.ts";

const GLUE = `
import json

def load(source):
    global compiled
    try:
        compiled, skipped = prepare(source)
    except (SyntaxError, ValueError) as error:
        problem = {"type": "syntax", "detail": f"{type(error).__name__}: {getattr(error, 'msg', error)}"}
        return json.dumps({"skipped": [], "problem": {**problem, "line": getattr(error, "lineno", None) or 1}})
    problem = {} if defines_solution(compiled) else {"problem": {"type": "no-solution"}}
    return json.dumps({"skipped": skipped, **problem})

def run_text(grid, write):
    return json.dumps(run(compiled, json.loads(grid), write))
`;

const SIGINT = 2;
/** Python asks for a signal far more often than the clock needs reading. */
const ASKS_A_READING = 64;

let python: PyodideInterface | undefined;
let deadline = Infinity;

function importText(bytes: ArrayBuffer): Promise<Record<string, never>> {
  return import(
    `data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(bytes))}`
  );
}

async function start(files: Record<string, ArrayBuffer>): Promise<PyodideInterface> {
  self.fetch = async (url) => {
    const bytes = files[`${url}`.split("/").pop() ?? ""];
    if (!bytes) throw new TypeError("There is no network here.");
    return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  };
  const loadPyodide: typeof import("pyodide").loadPyodide = (await importText(files["pyodide.mjs"]))
    .loadPyodide;
  const started = await loadPyodide({
    indexURL: "pyodide://files/",
    createPyodideModule: (await importText(files["pyodide.asm.mjs"])).default,
    stdin: () => null,
  });
  // With no shared memory, a signal cannot come from outside. This one comes from the clock, and
  // stops a slow board without the seconds that a restart takes.
  let asks = 0;
  const signals = {
    get 0(): number {
      if (++asks % ASKS_A_READING !== 0 || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  started.setInterruptBuffer(signals as unknown as Int32Array);
  started.runPython(harness + GLUE);
  return started;
}

let runText: (grid: string, write: (text: string) => boolean) => string;

serve({
  async load({ code, files = {} }) {
    python ??= await start(files);
    runText ??= python.globals.get("run_text");
    return JSON.parse(python.globals.get("load")(code));
  },

  run(grid, ms, print) {
    deadline = performance.now() + ms;
    try {
      return JSON.parse(runText(JSON.stringify(grid), print));
    } catch (error) {
      // The signal may come just after the solution is done. Anything else has ended Python for good.
      if (`${error}`.includes("KeyboardInterrupt")) return { type: "slow" };
      throw error;
    } finally {
      deadline = Infinity;
    }
  },
});

// `npm run bench` measures the project's own boards; `npm run bench -- FILE` measures those.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { main, TaskError } from "../shell.ts";
import { buildSite } from "../site.ts";

main(async (names) => {
  const files = names.map((name) => resolve(process.env.INIT_CWD ?? ".", name));
  const missing = files.find((file) => !existsSync(file));
  if (missing) throw new TaskError(`There is no file ${missing}.`);
  await buildSite();
  // It imports what the build writes.
  const { bench } = await import("../../../tests/bench/main.ts");
  await bench(files);
});

import { rmSync } from "node:fs";
import { bundleSite, checkSizes, DIST, writeTypes } from "./bundle.ts";
import { buildWasm } from "./core.ts";
import { announce } from "./shell.ts";

/** Everything from the sources to a clean dist/. */
export async function buildSite(): Promise<void> {
  await buildWasm();
  announce("Bundling the site");
  rmSync(DIST, { recursive: true, force: true });
  await bundleSite();
  await writeTypes();
  checkSizes();
}

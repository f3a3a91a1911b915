import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { serveAndTell } from "../../cli/serve.ts";
import { bundleSite, DIST } from "../bundle.ts";
import { buildWasm } from "../core.ts";
import { announce, filesIn, main, report } from "../shell.ts";
import { buildSite } from "../site.ts";

/** Polling is the one way to watch that also works on WSL's mounts and with editors that rename. */
const POLL_MS = 250;

function fingerprint(files: string[]): string {
  return files
    .map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`)
    .join();
}

function sources(): { core: string; web: string } {
  return {
    core: fingerprint(["CMakeLists.txt", ...filesIn("cmake", ""), ...filesIn("cpp", "")]),
    web: fingerprint(filesIn("web", "")),
  };
}

main(async () => {
  let built = sources();
  await buildSite();
  await serveAndTell(DIST);
  for (;;) {
    await sleep(POLL_MS);
    const now = sources();
    if (now.core === built.core && now.web === built.web) continue;
    try {
      if (now.core !== built.core) await buildWasm();
      await bundleSite();
      announce("Rebuilt. Reload the page.");
    } catch (error) {
      report(error);
    }
    built = now;
  }
});

// `npm test` runs every stage; `npm test -- api browser` runs just those.

import { buildNative, NATIVE_BUILD } from "../core.ts";
import { lintCpp, lintTypeScript } from "../lint.ts";
import { announce, filesIn, main, packageProgram, run, TaskError } from "../shell.ts";
import { buildSite } from "../site.ts";
import { getChromium } from "../toolchain/chromium.ts";
import { getCMake } from "../toolchain/cmake.ts";

interface Stage {
  needs: (() => Promise<void>)[];
  run(): Promise<void>;
}

const STAGES: Record<string, Stage> = {
  cpp: {
    needs: [buildNative],
    async run() {
      await run((await getCMake()).ctest, [
        "--test-dir",
        NATIVE_BUILD,
        "--output-on-failure",
        "--parallel",
        "2",
      ]);
    },
  },
  api: {
    needs: [buildSite],
    run: () =>
      run(packageProgram("tsx"), [
        "--test",
        "--test-reporter=spec",
        ...filesIn("tests/api", ".test.ts"),
      ]),
  },
  browser: {
    needs: [buildSite],
    async run() {
      const env = { CHROME_PATH: await getChromium() };
      await run(packageProgram("playwright"), ["test", "--config=tests/browser"], { env });
    },
  },
  lint: {
    needs: [buildSite, buildNative],
    async run() {
      await lintTypeScript();
      await lintCpp();
    },
  },
};

main(async (asked) => {
  const known = Object.keys(STAGES);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown)
    throw new TaskError(`There is no stage "${unknown}". Choose from: ${known.join(", ")}.`);

  const names = asked.length > 0 ? asked : known;
  for (const build of new Set(names.flatMap((name) => STAGES[name].needs))) await build();
  for (const name of names) {
    announce(`Stage: ${name}`);
    await STAGES[name].run();
  }
  console.log(`\n✓ Passed: ${names.join(", ")}`);
});

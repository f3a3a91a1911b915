import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

const root = mkdtempSync(join(tmpdir(), "tandem test "));
after(() => rmSync(root, { recursive: true, force: true }));

/** An empty folder, as a user would have, with a space in its path. */
export function newFolder() {
  const path = mkdtempSync(join(root, "folder"));
  return {
    path,
    write: (name, text) => writeFileSync(join(path, name), text),
    run(command) {
      const { status, stdout, stderr } = spawnSync(command, {
        cwd: path,
        shell: true,
        encoding: "utf8",
        timeout: 300_000,
      });
      return { status, output: stdout + stderr };
    },
  };
}

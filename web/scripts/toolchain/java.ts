import { dirname } from "node:path";
import { findProgram } from "../shell.ts";
import { installFromConda } from "./conda.ts";
import { firstThatWorks, isAtLeast, PINNED, versionOf } from "./install.ts";

const OLDEST = "11";

function fromPath(): string | undefined {
  const javac = findProgram("javac");
  return javac && isAtLeast(versionOf(javac), OLDEST) ? dirname(javac) : undefined;
}

/** The folder with javac and java, for testing the checker that Java users download. */
export function getJava(): Promise<string> {
  return firstThatWorks(
    [fromPath, () => installFromConda(`java-${PINNED.java}`, [`openjdk=${PINNED.java}`])],
    `Could not install Java. Put a JDK, ${OLDEST} or later, on the PATH.`,
  );
}

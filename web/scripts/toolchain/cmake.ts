import { dirname, join } from "node:path";
import { findProgram } from "../shell.ts";
import { installFromConda } from "./conda.ts";
import { firstThatWorks, isAtLeast, PINNED, versionOf } from "./install.ts";

export interface CMake {
  cmake: string;
  ctest: string;
  /** The arguments that choose Ninja or Make. */
  generator: string[];
}

const OLDEST = "3.20";

function cmakeIn(bin: string, ninja: string | undefined): CMake {
  return {
    cmake: join(bin, "cmake"),
    ctest: join(bin, "ctest"),
    generator: ninja ? ["-GNinja", `-DCMAKE_MAKE_PROGRAM=${ninja}`] : ["-GUnix Makefiles"],
  };
}

function fromPath(): CMake | undefined {
  const cmake = findProgram("cmake");
  if (!cmake || !isAtLeast(versionOf(cmake), OLDEST) || !findProgram("ninja", "make"))
    return undefined;
  return cmakeIn(dirname(cmake), findProgram("ninja"));
}

async function fromConda(): Promise<CMake> {
  const packages = [`cmake=${PINNED.cmake}`, `ninja=${PINNED.ninja}`];
  const bin = await installFromConda(`cmake-${PINNED.cmake}`, packages);
  return cmakeIn(bin, join(bin, "ninja"));
}

export function getCMake(): Promise<CMake> {
  return firstThatWorks(
    [fromPath, fromConda],
    `Could not install CMake. Install CMake ${OLDEST} or later, and Ninja or Make ` +
      "(apt install cmake ninja-build, or brew install cmake ninja).",
  );
}

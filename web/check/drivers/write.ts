// One file that checks a solution on the reader's own machine.

import { openCellsOf } from "../../api/board.ts";
import { Checker } from "../../api/checker.ts";
import type { Lab } from "../../api/lab.ts";
import type { Trial } from "../../api/lab-bindings.ts";
import type { Kind } from "../../api/types.ts";
import harness from "../sandbox/harness.py";
import { forCpp, forJava } from "./adapt.ts";
import cppDriver from "./cpp.txt";
import javaDriver from "./java.txt";
import pythonDriver from "./python.txt";

/** A process a board takes some 40 ms on Windows. The robot's include the large corridors. */
const BOARDS = { carts: 600, robot: 300 };
const SECONDS = 10;

export interface DriverRequest {
  language: "cpp" | "java" | "python";
  kind: Kind;
  code: string;
  /** The playground's address. */
  page: string;
}

export interface Driver {
  name: string;
  text: string;
  /** For the system that the browser runs on. The file names both. */
  command: string;
}

const FILES = {
  cpp: {
    name: "tandem_check.cpp",
    template: cppDriver,
    unix: "g++ -std=c++17 -O2 -finput-charset=UTF-8 tandem_check.cpp -o tandem_check && ./tandem_check",
    windows:
      'cmd /c "g++ -std=c++17 -O2 -finput-charset=UTF-8 -Wl,--stack,268435456 tandem_check.cpp -o tandem_check.exe && tandem_check.exe"',
  },
  java: {
    name: "TandemCheck.java",
    template: javaDriver,
    unix: "javac -encoding UTF-8 -d tandem_check TandemCheck.java && java -cp tandem_check TandemCheck",
    windows:
      'cmd /c "javac -encoding UTF-8 -d tandem_check TandemCheck.java && java -cp tandem_check TandemCheck"',
  },
  python: {
    name: "tandem_check.py",
    template: pythonDriver,
    unix: "python3 -X utf8 tandem_check.py",
    windows: "py -X utf8 tandem_check.py",
  },
};

/** The first boards of the checker's order, from the smallest up. */
function boardsFor(lab: Lab, kind: Kind): Trial[] {
  const checker = new Checker(lab.bindings, kind);
  const trials: Trial[] = [];
  for (let trial = checker.next(); trial && trials.length < BOARDS[kind]; trial = checker.next()) {
    trials.push(trial);
    checker.report({ type: "unchecked" });
  }
  checker.dispose();
  return trials.sort(
    (a, b) =>
      a.board.walls.length - b.board.walls.length || openCellsOf(a.board) - openCellsOf(b.board),
  );
}

export function writeDriver(lab: Lab, { language, kind, code, page }: DriverRequest): Driver {
  const { name, template, unix, windows } = FILES[language];
  const source = code.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  // Strings, since Java refuses a large array literal: the answer, the link's code, and the rows.
  const boards = boardsFor(lab, kind).map(({ board, expected }) => {
    const rows = lab.write(board).grid.map((row) => row.join(""));
    return `    "${expected} ${lab.encode(board)} ${rows.join("/")}",`;
  });
  const commented = (): Record<string, string> => ({
    SOLUTION: source
      .split("\n")
      .map((line) => `#| ${line}`)
      .join("\n"),
    HARNESS: harness,
  });
  const parts: Record<string, string> = {
    ...(language === "python" ? commented() : { cpp: forCpp, java: forJava }[language](source)),
    UNIX: unix,
    WINDOWS: windows,
    BOARDS: boards.join("\n"),
    SECONDS: `${SECONDS}`,
    PAGE: JSON.stringify(page),
  };
  // In one pass, so that nothing in the solution is taken for a gap.
  const text = template.replace(/@([A-Z]+)@/g, (_, gap: string) => parts[gap]);
  return { name, text, command: /Windows/.test(navigator.userAgent) ? windows : unix };
}

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectNoViolations } from "./axe.ts";
import { carts, expect, test, withServer } from "./support.ts";

const solution = (name) => readFileSync(`tests/data/solutions/${name}.txt`, "utf8");
const results = (page) => page.locator(".results");
const SLOWLY = { timeout: 70_000 };

async function check(app, code, button = "Find a failing board") {
  if (!(await app.page.getByRole("dialog").isVisible())) await app.button("Check my code").click();
  await app.page.getByRole("textbox", { name: "Your solution" }).click();
  await app.press("Control+a");
  await app.paste(code);
  await app.button(button).click();
}

test("a pasted solution is offered the checker, which finds, names and opens its mistake", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(solution("carts.js").replace("swapped) continue", "false) continue"));
  await app.button("Check it").click();
  await expect(results(page)).toContainText("The carts are allowed to swap cells", SLOWLY);
  await expect(results(page)).toContainText("Left out as your own test code");
  const failure = page.locator(".finding", { hasText: "Too high · " });
  await failure.getByText("What it printed").click();
  await expect(failure.locator("pre")).toContainText("rows: ");
  await failure.getByText("테스트 케이스 추가").click();
  const grid = JSON.parse(await failure.getByRole("textbox", { name: "Input" }).inputValue());
  expect(grid.flat()).toHaveLength(4);
  await expectNoViolations(page);
  await failure.getByRole("button", { name: "Open in the playground" }).click();
  await app.expectPuzzle({ kind: "carts", grid });

  await page.reload();
  await app.button("Check my code").click();
  await expect(page.getByRole("textbox", { name: "Your solution" })).toContainText(
    "function solution",
  );
  expect(page.url()).not.toContain("solution");
});

test("a right, sloppy solution passes, and that is called no proof", async ({ app, page }) => {
  await app.open(carts("102 000 505 403"));
  await check(app, solution("carts.js"), "Run on this board");
  await expect(results(page)).toContainText("Right on this board: 7");
  await app.button("Find a failing board").click();
  await expect(results(page)).toContainText(/\d{3} passed so far/);
  await app.button("Stop").click();
  await expect(results(page)).toContainText(/Stopped: [\d,]+ boards passed.*no proof/);
});

test("each way of going wrong gets its own report, and the page stays alive", async ({
  app,
  page,
}) => {
  await app.open();
  const cases = [
    ["function solution(maze) {\n  return 1 +;\n}", /Line 2.*SyntaxError/],
    ["function solution(maze) {\n\n  return maze[9][9];\n}", /An exception.*Line 3.*TypeError/],
    ["function solution(maze) { return '1' }", /Not a number.*"1"/],
    ["function solution(maze) { for (;;) console.log('again') }", /endless loop.*kept printing/],
    ["function solution(maze) { return solution(maze) }", /Could not check.*stack ran out/],
    [
      "const _ = require('lodash');\nfunction solution(maze) { return _.min(maze) }",
      /Could not check.*needs lodash/,
    ],
  ];
  for (const [code, report] of cases) {
    await check(app, code);
    await expect(results(page)).toContainText(report, SLOWLY);
    await expect(app.button("Find a failing board")).toBeVisible(SLOWLY);
  }
});

test("the code reaches neither a server nor the page's storage", async ({ app, page }) => {
  let requests = 0;
  await withServer(
    (_, response) => response.end(`${requests++}`),
    async (origin) => {
      await app.open(carts("1324"));
      await check(
        app,
        `function solution(maze) {
      const tries = [
        () => { const request = new XMLHttpRequest(); request.open("GET", "${origin}", false); request.send(); },
        () => importScripts("${origin}"),
        () => localStorage.length,
        () => indexedDB.open("tandem"),
        () => parent.document,
      ];
      return tries.filter((each) => { try { each(); return true } catch { return false } }).length + 1;
    }`,
        "Run on this board",
      );
      await expect(results(page)).toContainText("Right on this board: 1");
    },
  );
  expect(requests).toBe(0);
});

test("Python runs: afresh for each board, past a slow one, and after the stack gives out", async ({
  app,
  page,
}) => {
  test.slow();
  await app.open(carts("14 00 23"));
  await check(app, solution("carts.py").replace("if swapped", "if False"));
  await expect(results(page)).toContainText("The carts are allowed to swap cells", SLOWLY);
  const deep =
    "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef down(n):\n    return n and down(n - 1)\ndef solution(maze):\n    return down(50000)";
  const cases = [
    ["def solution(maze)\n    pass", /Line 1.*SyntaxError/],
    ["def solution(maze):\n    return maze[9]", /Line 2.*IndexError/],
    ["import numpy\ndef solution(maze):\n    return 3", /Could not check.*numpy/],
    [deep, /Could not check.*stack ran out/],
    [solution("carts.py"), /Right on this board: 3.*your own test code/],
  ];
  for (const [code, report] of cases) {
    await check(app, code, "Run on this board");
    await expect(results(page)).toContainText(report, SLOWLY);
  }
  await check(app, "def solution(maze):\n    while True:\n        pass");
  await expect(results(page)).toContainText(/not finished after.*endless loop/, SLOWLY);
});

test("from a file, JavaScript runs and Python asks for a server; Java is downloaded", async ({
  app,
  page,
}) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await check(app, solution("carts.js"), "Run on this board");
  await expect(results(page)).toContainText("Right on this board: 7");
  await check(app, solution("carts.py"));
  await expect(results(page)).toContainText("Python needs a server");
  await app.button("Java").click();
  expect((await app.saved("Download a checker")).name).toBe("TandemCheck.java");
  await expect(page.getByRole("textbox", { name: "Command" })).toHaveValue(/javac -encoding UTF-8/);
});

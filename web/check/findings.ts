// A report, put into words.

import { button, type Child, h } from "../player/dom.ts";
import { number } from "../player/text.ts";
import { type Desk, diagnosisCard, failureCard, lineButton, printed, sizeOf } from "./cards.ts";
import { isRunning, isTiny, type Report, type Tried } from "./report.ts";
import type { CheckText } from "./text.ts";

export function headlineOf(report: Report, text: CheckText): string {
  const { phase, passed } = report;
  if (phase !== "done" && phase !== "stopped") return text.phases[phase];
  if (report.failures.length > 0) return text.found;
  if (report.problem) return text.cannotRun;
  if (report.obstacle || (passed === 0 && report.unchecked.length > 0)) return text.couldNotCheck;
  if (report.single) return text.passes(number(report.single.expected));
  if (passed > 0)
    return (phase === "stopped" ? `${text.stopped}: ` : "") + text.nothingFound(number(passed));
  return phase === "stopped" ? text.stopped : text.noAnswer;
}

function boardList(
  desk: Desk,
  title: string,
  boards: Tried[],
  say: (tried: Tried) => string,
  ...notes: Child[]
): Child {
  if (boards.length === 0) return "";
  const items = boards.map((tried) =>
    h(
      "li",
      {},
      button({ label: () => sizeOf(tried.board), attributes: { class: "inline" } }, () =>
        desk.open(tried.board),
      ),
      say(tried),
    ),
  );
  return h("section", { class: "apart" }, h("h4", {}, title), h("ul", {}, ...items), ...notes);
}

function slowList(desk: Desk, { slow }: Report): Child {
  const { text } = desk;
  const stopped = slow.filter(({ reply }) => reply.type === "slow");
  const flooded = stopped.find(({ reply }) => reply.isFlooded);
  const say = ({ reply }: Tried): string =>
    (reply.type === "slow" ? text.unfinished : text.finishedIn)(reply.seconds.toFixed(1));
  const notes = [stopped.some(isTiny) && text.endlessLoop, flooded && text.endlessPrinting].map(
    (words) => (words ? h("p", { class: "complaint" }, words) : ""),
  );
  return boardList(desk, text.slow, slow, say, ...notes, flooded ? printed(desk, flooded) : "");
}

export function findings(desk: Desk, report: Report): Child[] {
  const { text } = desk;
  const { problem, obstacle, diagnosis, single } = report;
  const isClean =
    !isRunning(report) && report.passed > 0 && report.failures.length === 0 && !obstacle;
  return [
    problem?.type === "syntax"
      ? h("p", { class: "complaint error" }, lineButton(desk, problem.line), problem.detail)
      : "",
    problem?.type === "no-solution" ? h("p", { class: "complaint" }, text.noSolution) : "",
    obstacle
      ? h("p", { class: "complaint" }, text.obstacles[obstacle.type](obstacle.detail ?? ""))
      : "",
    isClean ? h("p", {}, text.noProof) : "",
    single ? printed(desk, single) : "",
    diagnosis ? diagnosisCard(desk, diagnosis) : "",
    ...report.failures.map((failure) => failureCard(desk, failure)),
    slowList(desk, report),
    boardList(
      desk,
      text.couldNotCheck,
      report.unchecked,
      ({ reply }) => text.limits[reply.limit ?? "crash"],
    ),
    report.skipped.length > 0
      ? h("p", { class: "note" }, text.skipped(report.skipped.join(", ")))
      : "",
  ];
}

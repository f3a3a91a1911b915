// The checker's state: a solution for each puzzle, and what the last check said.

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { type Board, hasMovedPieces, judgeAnswerOf } from "../api/board.ts";
import type { Lab } from "../api/lab.ts";
import type { Kind } from "../api/types.ts";
import type { App } from "../app/context.ts";
import { homeFor } from "../app/home.ts";
import { recall, remember } from "../app/storage.ts";
import { download } from "../app/transfer.ts";
import { type Driver, writeDriver } from "./drivers/write.ts";
import { Inspection } from "./inspection.ts";
import { type CodeLanguage, kindOf, LANGUAGES, languageOf } from "./languages.ts";
import { emptyReport, isRunning, type Report } from "./report.ts";
import { isRunnable, Runner } from "./sandbox/runner.ts";

export class Workbench {
  readonly kind = signal<Kind>("carts");
  readonly code = signal("");
  readonly language = signal<CodeLanguage>("python");
  readonly report = signal<Report | undefined>(undefined);
  readonly driver = signal<Driver | undefined>(undefined);
  readonly isRunning = computed(() => isRunning(this.report.value));

  private readonly runner = new Runner();
  private readonly codes: Partial<Record<Kind, string>> = {};
  private failed: Board[] = [];
  private running?: AbortController;

  constructor(
    private readonly app: App,
    private readonly lab: Lab,
  ) {
    this.language.value = LANGUAGES.find((each) => each === recall("code-language")) ?? "python";
    this.switchTo(app.workspace.kind.value);
    effect(() => {
      this.codes[this.kind.value] = this.code.value;
      remember(`code.${this.kind.value}`, this.code.value);
    });
    const detected = computed(() => languageOf(this.code.value));
    effect(() => {
      this.language.value = detected.value ?? this.language.peek();
    });
    effect(() => {
      remember("code-language", this.language.value);
      untracked(() => this.clear());
    });
  }

  switchTo(kind: Kind): void {
    batch(() => {
      if (kind !== this.kind.value) this.clear();
      this.code.value = this.codes[kind] ?? recall(`code.${kind}`) ?? "";
      this.kind.value = kind;
    });
  }

  /** A solution from elsewhere, for the puzzle that it seems to be for. */
  take(code: string): void {
    this.switchTo(kindOf(code) ?? this.kind.value);
    this.clear();
    this.code.value = code;
  }

  checkAll(): void {
    void this.inspect((inspection) => inspection.checkAll(this.kind.value, this.failed));
  }

  checkDrawn(): void {
    const { board, outcome } = this.app.player.solving.standing;
    const isUsual = !hasMovedPieces(board);
    const expected = judgeAnswerOf(outcome);
    if (isUsual && expected !== undefined) {
      void this.inspect((inspection) => inspection.checkOne({ board, expected }));
    } else {
      this.report.value = {
        ...emptyReport(),
        phase: "done",
        obstacle: { type: isUsual ? "undecided" : "moved" },
      };
    }
  }

  stop(): void {
    this.running?.abort();
  }

  download(): void {
    const language = this.language.value;
    if (language === "javascript") return;
    this.clear();
    const driver = writeDriver(this.lab, {
      language,
      kind: this.kind.value,
      code: this.code.value,
      page: `${homeFor()}index.html`,
    });
    download(driver.name, new Blob([driver.text], { type: "text/plain" }));
    this.driver.value = driver;
  }

  private async inspect(run: (inspection: Inspection) => Promise<void>): Promise<void> {
    const language = this.language.value;
    if (!isRunnable(language)) return;
    this.clear();
    const running = new AbortController();
    this.running = running;
    const publish = (report: Report): void => {
      if (this.running !== running) return;
      this.report.value = report;
      if (report.failures.length > 0) this.failed = report.failures.map(({ board }) => board);
    };
    await run(
      new Inspection({
        lab: this.lab,
        runner: this.runner,
        language,
        code: this.code.value,
        signal: running.signal,
        publish,
      }),
    );
  }

  private clear(): void {
    this.stop();
    this.running = undefined;
    this.report.value = undefined;
    this.driver.value = undefined;
  }
}

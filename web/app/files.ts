// Saving and opening board files.

import { h } from "../player/dom.ts";
import { readBoardFile, writeBoardFile } from "./board-file.ts";
import type { App } from "./context.ts";

const LARGEST_FILE = 16 * 1024 * 1024;

export function saveFile({ core, workspace }: App): void {
  const board = workspace.draft.value.board.value;
  const href = URL.createObjectURL(
    new Blob([writeBoardFile(core, board)], { type: "application/json" }),
  );
  h("a", { href, download: `tandem-${board.kind}-${board.rows}x${board.columns}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function openFile({ core, notices, text, workspace }: App, file: File): Promise<void> {
  const what = (): string => text.value.badFile(file.name);
  const refuse = (why: "fileTooLarge" | "unreadableFile" | "notABoardFile"): void =>
    notices.refuse(() => `${what()} ${text.value[why]}`);

  if (file.size > LARGEST_FILE) return refuse("fileTooLarge");
  const contents = await file.arrayBuffer().catch(() => undefined);
  if (!contents) return refuse("unreadableFile");
  try {
    const board = readBoardFile(core, new Uint8Array(contents));
    if (!board) return refuse("notABoardFile");
    notices.clear();
    workspace.adopt(board);
  } catch (error) {
    notices.explain(what, error);
  }
}

/** A hidden input, whose click() asks for a file. */
export function filePicker(app: App): HTMLInputElement {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void openFile(app, file);
    // Or choosing the same file again would be no change.
    input.value = "";
  });
  return input;
}

export function acceptDroppedFiles(app: App): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(app, file);
  });
}

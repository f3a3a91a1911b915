import { signal } from "@preact/signals-core";
import { Download, Link } from "lucide";
import { button, h } from "../player/dom.ts";
import { number } from "../player/text.ts";
import { currentLink, LONGEST_SAFE_LINK } from "./address.ts";
import { fileNameOf, writeBoardFile } from "./board-file.ts";
import type { App } from "./context.ts";
import { dialog, opener } from "./dialog.ts";
import { readout } from "./fields.ts";
import { copy, download } from "./transfer.ts";

export function saveBoardButton({ core, text, workspace }: App, className: string): HTMLElement {
  return button(
    { label: () => text.value.saveAsFile, icon: Download, attributes: { class: className } },
    () => {
      const board = workspace.draft.value.board.value;
      download(
        `${fileNameOf(board)}.json`,
        new Blob([writeBoardFile(core, board)], { type: "application/json" }),
      );
    },
  );
}

/** Copies the link. A dialog only opens if that was refused, or if the link is too long to trust. */
export function copyLinkButton(app: App): HTMLElement {
  const { text, workspace } = app;
  const last = signal({ link: "", isCopied: false });
  const isLong = (): boolean => last.value.link.length > LONGEST_SAFE_LINK;

  const field = readout(
    "textarea",
    () => text.value.link,
    () => last.value.link,
    { rows: 3 },
  );
  const showDialog = opener(() =>
    dialog(
      app,
      "copied",
      () => (last.value.isCopied ? text.value.copied : text.value.link),
      h("p", { hidden: () => last.value.isCopied }, () => text.value.copyRefused),
      field,
      h(
        "div",
        { hidden: () => !isLong() },
        h("p", {}, () => text.value.longLink(number(last.value.link.length))),
        saveBoardButton(app, "primary"),
      ),
    ),
  );

  const share = async (): Promise<void> => {
    const link = currentLink(workspace);
    last.value = { link, isCopied: await copy(link) };
    if (last.value.isCopied && !isLong()) {
      app.notices.confirm(() => text.value.copied);
      return;
    }
    field.hidden = last.value.isCopied;
    showDialog();
    field.focus();
  };
  return button(
    { label: () => text.value.copyLink, icon: Link, attributes: { class: "copy outlined" } },
    () => void share(),
  );
}

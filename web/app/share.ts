import { signal } from "@preact/signals-core";
import { Download, Link } from "lucide";
import { button, h } from "../player/dom.ts";
import { number } from "../player/text.ts";
import { linkTo } from "./address.ts";
import type { App } from "./context.ts";
import { dialog, opener } from "./dialog.ts";
import { saveFile } from "./files.ts";

/** About where chat apps cut a message or stop making it a link. */
const LONGEST_SAFE_LINK = 2000;

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies the link. A dialog only opens if that was refused, or if the link is too long to trust. */
export function shareButton(app: App): HTMLElement {
  const { text, workspace } = app;
  const last = signal({ link: "", isCopied: false });
  const isLong = (): boolean => last.value.link.length > LONGEST_SAFE_LINK;

  const field = h("textarea", { readonly: true, rows: 3, "aria-label": () => text.value.link });
  field.addEventListener("focus", () => field.select());
  const showDialog = opener(() =>
    dialog(
      app,
      "share",
      () => (last.value.isCopied ? text.value.copied : text.value.share),
      h("p", { hidden: () => last.value.isCopied }, () => text.value.copyRefused),
      field,
      h(
        "div",
        { hidden: () => !isLong() },
        h("p", {}, () => text.value.longLink(number(last.value.link.length))),
        button(
          { label: () => text.value.saveAsFile, icon: Download, attributes: { class: "primary" } },
          () => saveFile(app),
        ),
      ),
    ),
  );

  const share = async (): Promise<void> => {
    const link = linkTo(workspace.draft.value.code.value);
    last.value = { link, isCopied: await copy(link) };
    if (last.value.isCopied && !isLong()) {
      app.notices.confirm(() => text.value.copied);
      return;
    }
    field.value = link;
    field.hidden = last.value.isCopied;
    showDialog();
    field.focus();
  };
  return button(
    { label: () => text.value.copyLink, icon: Link, attributes: { class: "copy outlined" } },
    () => void share(),
  );
}

// What an element says of itself: its puzzle and its options.

import type { Board } from "../api/board.ts";
import type { Core } from "../api/core.ts";
import { isPuzzleError } from "../api/errors.ts";
import { readView, type View, viewInLink } from "../player/view.ts";

/** A blog's editor turns line ends into <br> and paragraphs, which textContent would run together. */
function textIn(node: Node): string {
  if (node instanceof Text) return node.data;
  const inner = [...node.childNodes].map(textIn).join("");
  return /^(BR|P|DIV|LI|TR)$/.test(node.nodeName)
    ? `\n${inner}`
    : node.nodeName === "TD"
      ? ` ${inner}`
      : inner;
}

export function sourceOf(element: Element): string {
  return element.getAttribute("puzzle")?.trim() || textIn(element);
}

/** Throws a PuzzleError if it is none. */
export function readSource(core: Core, source: string): Board {
  try {
    return core.parse(source)[0].board;
  } catch (error) {
    if (!isPuzzleError(error) || error.code !== "no-grid" || !/^\S+$/.test(source)) throw error;
    return core.decode(source);
  }
}

/** An attribute outweighs the same option in the link. */
export function viewOf(element: Element): View {
  return {
    ...viewInLink(element.getAttribute("puzzle") ?? ""),
    ...readView((key) => element.getAttribute(key)),
  };
}

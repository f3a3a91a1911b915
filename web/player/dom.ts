// Builds elements. A function given as an attribute or a child is kept up to date with the signals
// that it reads. Strings only ever become text nodes and attribute values, never markup.

import { effect, type Signal } from "@preact/signals-core";
import type { IconNode } from "lucide";

export type Live<T> = T | (() => T);

/** `false` and `undefined` leave an attribute off. ARIA states want the words "true" and "false". */
type Attribute = Live<string | number | boolean | undefined>;
export type Attributes = Record<string, Attribute>;
export type Child = Node | Live<string>;

function follow<T extends string | number | boolean | undefined>(
  value: Live<T>,
  apply: (value: T) => void,
): void {
  if (typeof value === "function") effect(() => apply(value()));
  else apply(value);
}

export function bind(element: Element, attributes: Attributes): void {
  for (const [name, attribute] of Object.entries(attributes)) {
    follow(attribute, (value) => {
      if (value === false || value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, value === true ? "" : `${value}`);
    });
  }
}

function toNode(child: Child): Node {
  if (child instanceof Node) return child;
  const node = document.createTextNode("");
  follow(child, (text) => {
    // Even the same text, written again, is read out by a live region.
    if (node.data !== text) node.data = text;
  });
  return node;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  bind(element, attributes);
  element.append(...children.map(toNode));
  return element;
}

/** An element that holds whatever `content` gives. It takes no box of its own. */
export function slot(content: () => Node | Node[] | undefined): HTMLElement {
  const element = h("div", { class: "slot" });
  effect(() => element.replaceChildren(...[content() ?? []].flat()));
  return element;
}

export function icon(shapes: Live<IconNode>): SVGElement {
  const create = (tag: string, attributes: Attributes): SVGElement => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    bind(element, attributes);
    return element;
  };
  const svg = create("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  effect(() => {
    const current = typeof shapes === "function" ? shapes() : shapes;
    svg.replaceChildren(...current.map(([tag, attributes]) => create(tag, attributes)));
  });
  return svg;
}

export function checkbox(label: () => string, isOn: Signal<boolean>): HTMLElement {
  const input = h("input", { type: "checkbox" });
  effect(() => {
    input.checked = isOn.value;
  });
  input.addEventListener("change", () => {
    isOn.value = input.checked;
  });
  return h("label", { class: "check" }, input, h("span", {}, label));
}

export interface ButtonOptions {
  label: () => string;
  icon?: Live<IconNode>;
  /** Show only the icon. The label still names the button. */
  iconOnly?: boolean;
  /** A disabled button keeps the focus, so that pressing Undo to the end does not lose one's place. */
  disabled?: () => boolean;
  pressed?: () => boolean;
  attributes?: Attributes;
}

export function button(options: ButtonOptions, action: () => void): HTMLButtonElement {
  const { label, disabled, pressed } = options;
  const element = h("button", {
    type: "button",
    "aria-disabled": disabled && (() => disabled() && "true"),
    "aria-pressed": pressed && (() => `${pressed()}`),
    ...options.attributes,
  });
  if (options.icon) element.append(icon(options.icon));
  if (options.iconOnly) bind(element, { "aria-label": label, title: label, "data-icon": true });
  else element.append(h("span", {}, label));
  element.addEventListener("click", () => {
    if (!disabled?.()) action();
  });
  return element;
}

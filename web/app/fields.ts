// Form controls that follow signals.

import { effect, type Signal } from "@preact/signals-core";
import { type Attributes, button, h } from "../player/dom.ts";

export interface Choices<Value> {
  label: () => string;
  values: readonly Value[];
  nameOf(value: Value): string;
  current(): Value;
  choose(value: Value): void;
}

export function chosenIn<Value>(chosen: Signal<Value>): Pick<Choices<Value>, "current" | "choose"> {
  return {
    current: () => chosen.value,
    choose(value) {
      chosen.value = value;
    },
  };
}

export function segmented<Value>(
  { label, values, nameOf, current, choose }: Choices<Value>,
  className = "",
): HTMLElement {
  const buttons = values.map((value) =>
    button({ label: () => nameOf(value), pressed: () => current() === value }, () => choose(value)),
  );
  return h(
    "div",
    { class: `segmented ${className}`, role: "group", "aria-label": label },
    ...buttons,
  );
}

export function dropdown<Value>({
  label,
  values,
  nameOf,
  current,
  choose,
}: Choices<Value>): HTMLElement {
  const select = h("select", {}, ...values.map((value) => h("option", {}, () => nameOf(value))));
  effect(() => {
    select.selectedIndex = values.indexOf(current());
  });
  select.addEventListener("change", () => choose(values[select.selectedIndex]));
  return labelled(label, select);
}

export function labelled(label: () => string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function textField(text: Signal<string>, attributes: Attributes = {}): HTMLInputElement {
  const input = h("input", { type: "text", ...attributes });
  effect(() => {
    if (input.value !== text.value) input.value = text.value;
  });
  input.addEventListener("input", () => {
    text.value = input.value;
  });
  return input;
}

/** Text to look at and select. */
export function readout<Tag extends "input" | "textarea">(
  tag: Tag,
  label: () => string,
  text: () => string,
  attributes: Attributes = {},
): HTMLElementTagNameMap[Tag] {
  const field = h(tag, { class: "code", readonly: true, "aria-label": label, ...attributes });
  effect(() => {
    field.value = text();
  });
  field.addEventListener("focus", () => field.select());
  return field;
}

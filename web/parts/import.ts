// Takes the place of load.ts in the element's ES module, where a bundler has to see the parts.

export const HOME = undefined;

const PARTS = {
  edit: () => import("../embed/edit.ts"),
  play: () => import("../play/mode.ts"),
  search: () => import("../search/mode.ts"),
  lab: () => import("../api/lab.ts"),
};

export function loadPart(name: keyof typeof PARTS): Promise<unknown> {
  return PARTS[name]();
}

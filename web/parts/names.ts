/** The parts that are loaded on demand. web/scripts/bundle.ts builds each from the same file. */
export interface Parts {
  edit: typeof import("../embed/edit.ts");
  play: typeof import("../play/mode.ts");
  search: typeof import("../search/mode.ts");
  lab: typeof import("../api/lab.ts");
  share: typeof import("../share/dialog.ts");
  check: typeof import("../check/dialog.ts");
}

// The board on the page: its canvas, its stand-in grid and its zoom buttons.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { Maximize, ZoomIn, ZoomOut } from "lucide";
import { isSameCell } from "../api/board.ts";
import type { Position } from "../api/types.ts";
import { drawScene } from "../board/draw.ts";
import { between, motionOf } from "../board/motion.ts";
import { PALETTES } from "../board/palette.ts";
import { centreOf, type Scene } from "../board/scene.ts";
import { BoardGrid } from "./board-grid.ts";
import { Camera } from "./camera.ts";
import type { Display } from "./display.ts";
import { button, h } from "./dom.ts";
import { type Drag, listenToGestures, type PressHandler } from "./gestures.ts";
import type { PlayerText } from "./text.ts";

const ZOOM_STEP = 1.6;

export class Stage {
  readonly element: HTMLElement;
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  readonly camera: Camera;
  readonly grid: BoardGrid;
  /** Whether touches draw. If not, and the board is not zoomed, a swipe scrolls the page. */
  readonly takesTouches = signal(false);
  /** The first to claim a press has it. */
  readonly pressHandlers: PressHandler[] = [];

  private readonly showsCursor = signal(false);
  private isDrawDue = false;

  constructor(
    readonly scene: ReadonlySignal<Scene>,
    private readonly display: Display,
    text: ReadonlySignal<PlayerText>,
    isAwake: ReadonlySignal<boolean>,
  ) {
    const board = computed(() => scene.value.board);
    // By way of text, so that the grid is only described again when a piece is on another cell.
    const place = computed(() => JSON.stringify(motionOf(scene.value).from));
    const pieces = computed<Position>(() => JSON.parse(place.value));
    const obstacle = computed(() => scene.value.obstacle);
    const camera = new Camera(board);
    this.camera = camera;
    this.grid = new BoardGrid({
      board,
      pieces,
      obstacle,
      text,
      extent: camera.extent,
      base: display.base,
    });
    const view = h(
      "div",
      { class: "view", "data-takes-touches": () => this.takesTouches.value || camera.zoom > 1 },
      this.canvas,
      this.grid.element,
    );
    this.element = h(
      "div",
      { class: "stage", "data-keyboard": () => this.showsCursor.value },
      view,
      this.zoomButtons(text),
    );
    effect(() => {
      const { rows, columns } = camera.extent.value;
      view.style.setProperty("--shape", `${rows / columns}`);
    });

    listenToGestures(this.canvas, camera, (at, event) => {
      this.showsCursor.value = false;
      return this.pressHandlers.reduce<Drag | undefined>(
        (drag, press) => drag ?? press(at, event),
        undefined,
      );
    });
    this.listenToKeys();
    this.followSize();
    this.followPieces();
    effect(() => {
      if (isAwake.value && this.picture.value) this.drawSoon();
    });
  }

  private readonly picture = computed(() => ({
    frame: this.camera.frame.value,
    palette: PALETTES[this.display.theme.value],
    scene: {
      ...this.scene.value,
      cursor: this.showsCursor.value ? this.grid.cursor.value : undefined,
      labelBase: this.display.base.value,
    },
  }));

  private drawSoon(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => {
      this.isDrawDue = false;
      this.draw();
    });
  }

  private draw(): void {
    const context = this.canvas.getContext("2d");
    const { scene, ...style } = this.picture.value;
    if (!context || this.camera.surface.value.width === 0) return;
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    drawScene({ context, ...style }, scene);
  }

  private followSize(): void {
    const { canvas } = this;
    const resize = (): void => {
      const unit = devicePixelRatio;
      const box = canvas.getBoundingClientRect();
      canvas.width = Math.round(box.width * unit);
      canvas.height = Math.round(box.height * unit);
      this.camera.surface.value = { width: canvas.width, height: canvas.height, unit };
      // With a share of its parent's size, its cells would be laid out again at every new answer.
      const { style } = this.grid.element;
      [style.width, style.height] = [`${canvas.clientWidth}px`, `${canvas.clientHeight}px`];
      // Resizing wipes the canvas, and the next frame would be too late.
      this.draw();
    };
    const observer = new ResizeObserver(resize);
    try {
      // A move to another screen changes the pixels and not the size.
      observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(canvas);
    }
  }

  /** A zoomed view goes along with the plan: with the robot, or with a cart that is still moving. */
  private followPieces(): void {
    const time = computed(() => this.scene.value.time);
    const follow = (): void => {
      const motion = motionOf(this.scene.value);
      const isRedParked = isSameCell(motion.from[0], this.scene.value.board.goals[0]);
      this.camera.reveal(...between(motion, isRedParked ? 1 : 0));
    };
    effect(() => {
      // An edit rewinds to 0, and must leave the view where the reader is drawing.
      if (time.value > 0) untracked(follow);
    });
  }

  private listenToKeys(): void {
    const { element } = this.grid;
    const showCursor = (): void => {
      this.showsCursor.value = true;
      this.camera.reveal(...this.grid.cursor.value);
    };
    element.addEventListener("focus", () => {
      if (element.matches(":focus-visible")) showCursor();
    });
    element.addEventListener("blur", () => {
      this.showsCursor.value = false;
    });
    element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
      const cursor = centreOf(this.camera.frame.value, ...this.grid.cursor.value);
      if (event.key === "+" || event.key === "=") this.camera.zoomBy(ZOOM_STEP, cursor);
      if (event.key === "-") this.camera.zoomBy(1 / ZOOM_STEP, cursor);
      if (event.key === "0") this.camera.showAll();
      showCursor();
    });
  }

  private zoomButtons(text: ReadonlySignal<PlayerText>): HTMLElement {
    const { camera } = this;
    const isWhole = (): boolean => camera.zoom === 1;
    const isClosest = (): boolean => camera.zoom === camera.mostZoom;
    return h(
      "div",
      { class: "zoom", hidden: () => camera.mostZoom === 1 },
      button(
        { label: () => text.value.zoomIn, icon: ZoomIn, iconOnly: true, disabled: isClosest },
        () => camera.zoomBy(ZOOM_STEP),
      ),
      button(
        { label: () => text.value.zoomOut, icon: ZoomOut, iconOnly: true, disabled: isWhole },
        () => camera.zoomBy(1 / ZOOM_STEP),
      ),
      button(
        { label: () => text.value.zoomToFit, icon: Maximize, iconOnly: true, disabled: isWhole },
        () => camera.showAll(),
      ),
    );
  }
}

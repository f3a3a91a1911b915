export type Theme = "light" | "dark";

/** Colours are #rrggbb. Those of the pieces are repeated in player/styles/theme.css. */
export interface Palette {
  /** Behind the board, in a picture of its own. */
  paper: string;
  floor: string;
  line: string;
  wall: string;
  label: string;
  red: string;
  blue: string;
  robot: string;
  /** An upright pose in a picture of the search, where a lying one has the robot's colour. */
  upright: string;
  /** Letters and hubs, on top of a piece. */
  onPiece: string;
  obstacle: string;
  cursor: string;
}

export const PALETTES: Record<Theme, Palette> = {
  light: {
    paper: "#ffffff",
    floor: "#f0f1f4",
    line: "#dcdee4",
    wall: "#454b59",
    label: "#646a78",
    red: "#d62f3a",
    blue: "#1f66e0",
    robot: "#0b7f6c",
    upright: "#7a45d1",
    onPiece: "#ffffff",
    obstacle: "#e08600",
    cursor: "#16181d",
  },
  dark: {
    paper: "#1a1c21",
    floor: "#282b33",
    line: "#383c47",
    wall: "#7b8294",
    label: "#a0a6b4",
    red: "#ff7078",
    blue: "#6ba6ff",
    robot: "#3ed0b4",
    upright: "#c3a1ff",
    onPiece: "#14161a",
    obstacle: "#ffb53d",
    cursor: "#f2f3f6",
  },
};

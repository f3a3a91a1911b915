// The entry of tandem.js, and of tandem-puzzles/element.

import { startRuntime } from "../api/runtime.ts";
import { defineElement } from "./element.ts";

defineElement(startRuntime);

// Loads parts as classic scripts from beside this one, since file:// blocks modules and another
// origin may send no CORS headers. A part brings its own copy of any code without state, and is
// handed the two modules that must be shared.

import * as signals from "@preact/signals-core";
import type { Parts } from "./names.ts";

type Factory = (require: (name: string) => unknown, module: { exports: unknown }) => void;

const source = document.currentScript instanceof HTMLScriptElement && document.currentScript.src;

/** The folder that holds the playground, if that is known. */
export const HOME: string | undefined = source ? new URL(".", source).href : undefined;

const loading = new Map<string, Promise<unknown>>();

function loadScript(name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    const provide = (factory: Factory): void => {
      const module = { exports: {} };
      factory((needed) => (needed === "parts" ? { HOME, loadPart } : signals), module);
      resolve(module.exports);
    };
    const settle = (): void => {
      script.remove();
      reject(new Error(`Could not load ${script.src}.`));
    };
    Object.assign(script, {
      provide,
      onload: settle,
      onerror: settle,
      src: `${HOME ?? ""}parts/${name}.js`,
    });
    document.head.append(script);
  });
}

/** A part that failed to load is tried again at the next call. */
export function loadPart<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  const part = loading.get(name) ?? loadScript(name);
  loading.set(name, part);
  part.catch(() => loading.delete(name));
  return part as Promise<Parts[Name]>;
}

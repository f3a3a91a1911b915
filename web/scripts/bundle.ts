// Writes dist/ from web/ and the built core.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync, gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { WASM_BUILD } from "./core.ts";
import { announce, packageProgram, run, TaskError } from "./shell.ts";

export const DIST = "dist";

/** The oldest browsers supported. The README and the page's fallback text name them too. */
const SHARED = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome108", "firefox101", "safari15.4"],
  logLevel: "warning",
} satisfies BuildOptions;

/** The WebAssembly and the worker go inside the scripts, because file:// can fetch neither. */
const inline: Plugin = {
  name: "inline",
  setup(plugin) {
    plugin.onResolve({ filter: /^inline:/ }, ({ path }) => ({ path, namespace: "inline" }));
    // Deflated first, because a server's gzip does badly on base64.
    plugin.onLoad({ filter: /wasm$/, namespace: "inline" }, ({ path }) => ({
      contents: deflateRawSync(readFileSync(path.replace("inline:", `${WASM_BUILD}/`)), {
        level: 9,
      }),
      loader: "binary",
    }));
    plugin.onLoad({ filter: /worker$/, namespace: "inline" }, async () => {
      const worker = await build({ ...SHARED, entryPoints: ["web/api/worker.ts"], write: false });
      return { contents: worker.outputFiles[0].text, loader: "text" };
    });
  },
};

/** Link previews need the picture's full address, which only whoever publishes the site knows. */
function siteUrl(): string {
  const url = process.env.TANDEM_SITE_URL;
  if (!url) return "";
  if (!URL.canParse(url)) throw new TaskError(`TANDEM_SITE_URL is not a URL: ${url}`);
  return new URL(url).href.replace(/\/?$/, "/");
}

export async function bundleSite(): Promise<void> {
  mkdirSync(DIST, { recursive: true });
  const script = { ...SHARED, plugins: [inline] };
  await Promise.all([
    // A classic script, because file:// blocks modules.
    build({
      ...script,
      entryPoints: ["web/app/main.ts"],
      outfile: `${DIST}/app.js`,
      format: "iife",
    }),
    build({
      ...script,
      entryPoints: ["web/api/index.ts"],
      outfile: `${DIST}/api.js`,
      format: "esm",
      keepNames: true,
    }),
    build({
      ...SHARED,
      entryPoints: ["web/app/styles/index.css"],
      outfile: `${DIST}/app.css`,
      loader: { ".svg": "dataurl" },
    }),
  ]).catch(() => {
    throw new TaskError("Could not bundle the site.");
  });
  cpSync("web/app/static", DIST, { recursive: true });
  const html = readFileSync("web/app/index.html", "utf8");
  writeFileSync(`${DIST}/index.html`, html.replaceAll("%SITE_URL%", siteUrl));
}

export async function writeTypes(): Promise<void> {
  await run(packageProgram("tsc"), ["--project", "web/api/tsconfig.types.json"]);
  writeFileSync(`${DIST}/api.d.ts`, 'export * from "./types/index.js";\n');
}

export function printSizes(): void {
  const gzipped = (...files: string[]): string => {
    const sizes = files.map((file) => gzipSync(readFileSync(`${DIST}/${file}`)).length);
    return `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1)} KB`;
  };
  const playground = gzipped("index.html", "app.css", "app.js", "icon.svg");
  announce(
    `Wrote ${DIST}/: the playground is ${playground} gzipped, and api.js ${gzipped("api.js")}`,
  );
}

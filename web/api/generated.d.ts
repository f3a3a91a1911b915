// The modules that the build provides; see web/scripts/bundle.ts.

declare module "#core" {
  export default function createCore(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<unknown>;
}

declare module "inline:wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "inline:worker" {
  const source: string;
  export default source;
}

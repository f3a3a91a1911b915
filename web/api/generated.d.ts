// The modules that the build provides; see web/scripts/bundle.ts.

declare module "#core" {
  export type CreateModule = (options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }) => Promise<unknown>;
  const create: CreateModule;
  export default create;
}

declare module "#lab" {
  export { default } from "#core";
}

/** A module's WebAssembly, deflated. */
declare module "inline:*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "inline:worker" {
  const source: string;
  export default source;
}

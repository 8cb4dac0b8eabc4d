/** What Emscripten makes of ../../binding/. */
declare module "accrue-modules/*.mjs" {
  export default function instantiate(settings?: object): Promise<import("./load").Exports>;
}

/** The package, and not the module of Node.js that it follows. */
declare module "events/" {
  export { EventEmitter } from "node:events";
}

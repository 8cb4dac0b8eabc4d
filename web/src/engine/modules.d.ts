/** What Emscripten makes of ../../binding/. */
declare module "accrue-modules/*.mjs" {
  export default function instantiate(settings?: object): Promise<import("./load").Exports>;
}

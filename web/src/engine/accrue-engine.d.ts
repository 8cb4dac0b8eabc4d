/** What Emscripten makes of ../../binding/. */
declare module "accrue-engine" {
  export default function instantiate(): Promise<Record<string, (...args: unknown[]) => unknown>>;
}

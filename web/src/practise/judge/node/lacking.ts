// Tells what this imitation of Node.js lacks from a slip of the pen.

/** The build puts in its place the modules of Node.js, and the names in each imitated thing. */
declare const NAMES_IN_NODE: Record<string, string[] | undefined>;
export const namesInNode = NAMES_IN_NODE;

/** A solution has asked for something that Node.js has, and this imitation lacks. */
export class Unsupported extends Error {
  override name = "Unsupported";
}

/** Makes every other member that `name` has in Node.js throw Unsupported. */
export function withTheRest<Imitation extends object>(name: string, imitation: Imitation) {
  for (const key of namesInNode[name]!) {
    if (key in imitation) continue;
    const get = () => {
      throw new Unsupported(`${name}.${key}`);
    };
    Object.defineProperty(imitation, key, { get });
  }
  return imitation;
}

// How `console.log` shows values, since printing a BigInt or an array is a common mistake.

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const parts = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = parts.length > 0 ? ` ${parts.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

function converted(mark: string, value: unknown): unknown {
  if (typeof value === "bigint" || mark === "%s") return value;
  return mark === "%i" ? parseInt(String(value)) : Number(value);
}

export function format(...values: unknown[]): string {
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%[sdif%]/g, (mark) => {
      if (mark === "%%") return "%";
      return values.length > 1 ? inspect(converted(mark, values.splice(1, 1)[0])) : mark;
    });
  }
  return values.map((value) => inspect(value)).join(" ");
}

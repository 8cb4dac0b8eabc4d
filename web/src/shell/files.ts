import { Refusal } from "../engine/refusal";
import { say } from "./words";

export function download(name: string, contents: string | Uint8Array, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file's bytes, unpacked if it is gzip. Throws a Refusal, before it holds more than the limit. */
export async function readBytes(file: File, megabytes: number): Promise<Uint8Array> {
  const parts: BlobPart[] = [];
  let size = 0;
  try {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    const isGzip = first === 0x1f && second === 0x8b;
    const stream = file.stream();
    const reader = (
      isGzip ? stream.pipeThrough(new DecompressionStream("gzip")) : stream
    ).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      size += read.value.length;
      if (size > megabytes * 2 ** 20) break;
      parts.push(read.value);
    }
    await reader.cancel();
  } catch {
    throw new Refusal("input", say.words("unreadableFile", file.name));
  }
  if (size > megabytes * 2 ** 20) {
    throw new Refusal("limit", say.words("largeFile", file.name, megabytes));
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** As `readBytes`, and also throws a Refusal unless it is UTF-8. */
export async function readText(file: File, megabytes: number): Promise<string> {
  const bytes = await readBytes(file, megabytes);
  try {
    if (!bytes.includes(0)) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // It is refused below.
  }
  throw new Refusal("input", say.words("notText", file.name));
}

/** As one word of a shell's command. */
export function quoted(text: string): string {
  return /^[\w.,:/+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

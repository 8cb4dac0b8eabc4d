/** How far down and right each arrow key goes. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** As `event.key`, but a letter is the small Latin one on that key, whatever the layout types. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key.$/.test(code) && !/^[!-~]$/.test(key) ? code[3].toLowerCase() : key;
}

/** Whether keys and the clipboard belong to a field there. */
export const isForText = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.closest("textarea, [contenteditable], input:is([type=text], [type=number])") !== null;

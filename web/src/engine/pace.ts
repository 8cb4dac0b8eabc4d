/** Rounds of the loop below in a millisecond, on the machine of docs/performance/web.md. */
const USUAL_RATE = 8;
const MILLISECONDS = 150;
const MOST_PACE = 10;

/** How many times as long work takes here and now as on a quick, idle desktop. At least 1. */
export function paceOfDevice(): number {
  // Built-in functions need no warming up, and they branch and allocate as an interpreter does.
  const text = Array.from({ length: 1000 }, (_, at) => (at * 7919) % 1009).join(" ");
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < MILLISECONDS; ++rounds) text.split(" ").sort();
  const pace = (USUAL_RATE * (performance.now() - start)) / rounds;
  return Math.min(Math.max(pace, 1), MOST_PACE);
}

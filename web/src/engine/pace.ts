/** Rounds of the loop below in a millisecond, on the machine of docs/performance/web.md. */
const USUAL_RATE = 40;
const MILLISECONDS = 150;
const MOST_PACE = 10;

/** How many times as long work takes here and now as on a quick, idle desktop. At least 1. */
export function paceOfDevice(): number {
  const totals = new Float64Array(1 << 14);
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < MILLISECONDS; ++rounds) {
    for (let at = 1; at < totals.length; ++at) totals[at] = totals[at - 1] + (at & rounds);
  }
  const pace = (USUAL_RATE * (performance.now() - start)) / rounds;
  return Math.min(Math.max(pace, 1), MOST_PACE);
}

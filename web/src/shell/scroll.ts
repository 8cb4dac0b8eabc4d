const PATIENCE_MILLISECONDS = 3000;

// The browser would do it at once, when most of a page has not come yet.
history.scrollRestoration = "manual";

/** Scrolls as far as the page allows while it grows. Gives a function that ends this. */
export function scrollBackTo(top: number): () => void {
  scrollTo(0, top);
  if (top === 0) return () => {};
  const ending = new AbortController();
  const observer = new ResizeObserver(() => scrollTo(0, top));
  const timer = setTimeout(end, PATIENCE_MILLISECONDS);
  function end() {
    observer.disconnect();
    ending.abort();
    clearTimeout(timer);
  }
  observer.observe(document.body);
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, end, { signal: ending.signal, passive: true });
  }
  return end;
}

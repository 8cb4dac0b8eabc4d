// The page's side of the service worker.

import { signal } from "@preact/signals";

export const isKeptOffline = signal(false);
/** Starts a newer version, once one has been fetched. */
export const update = signal<(() => void) | null>(null);

export async function keepOffline(): Promise<void> {
  // A page served without TLS has no service worker.
  if (!("serviceWorker" in navigator)) return;
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("service-worker.js");
  workbox.addEventListener("waiting", () => {
    update.value = () => workbox.messageSkipWaiting();
    // Every tab must follow, since the old files go. Its work is in the store.
    workbox.addEventListener("controlling", () => location.reload());
  });
  await workbox.register();
  await navigator.serviceWorker.ready;
  isKeptOffline.value = true;
}

// Keeps every file of one version of the site, so that it works without a network.

import { precacheAndRoute } from "workbox-precaching";

/** The build puts the list in its place. */
declare const SITE_FILES: { url: string; revision: string }[];

const worker = self as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

addEventListener("activate", () => void worker.clients.claim());
addEventListener("message", ({ data }: MessageEvent<{ type?: string }>) => {
  if (data.type === "SKIP_WAITING") void worker.skipWaiting();
});

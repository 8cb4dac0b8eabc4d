import { readFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { ROOT, test as usual } from "./fixtures";

const TYPES: Record<string, string | undefined> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** A server on loopback that a test can watch, change and end. */
export class Site {
  /** The path of each request. */
  readonly asked: string[] = [];
  /** Changes a file as it is sent. */
  revise: (path: string, bytes: Buffer) => Buffer | string = (_, bytes) => bytes;
  private readonly server: Server = createServer((...given) => this.answer(...given));

  async start(): Promise<string> {
    this.server.on(
      "upgrade",
      (request, socket) => (this.asked.push(request.url!), socket.destroy()),
    );
    await new Promise<void>((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer(...[request, response]: Parameters<RequestListener>): void {
    const path = request.url!.split("?")[0].replace(/\/$/, "/index.html");
    this.asked.push(path);
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("Access-Control-Allow-Origin", "*");
    try {
      const bytes = this.revise(path, readFileSync(`${ROOT}/web/dist${path}`));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  }
}

/** Its pages come from a site of its own. */
export const test = usual.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = new Site();
    await use(site);
    site.stop();
  },
  baseURL: async ({ site }, use) => use(await site.start()),
});

import { defineConfig } from "@playwright/test";
import { pathOf } from "./tests/programs";

const port = process.env.PORT ?? "4174";
/** Under a sub-path, as on most static hosts. */
const path = "/some/where/";
const url = `http://127.0.0.1:${port}${path}`;

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: Number(process.env.PATIENCE ?? 60_000) },
  reporter: "list",
  use: {
    baseURL: url,
    actionTimeout: Number(process.env.PATIENCE ?? 60_000),
    locale: "en-GB",
    // Each new visitor would fetch the whole site. The tests of offline use allow it.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 860 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: pathOf("chromium") },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${path}`,
    url,
  },
});

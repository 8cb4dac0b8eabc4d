import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = process.env.PORT ?? "4174";
/** Under a sub-path, as on most static hosts. */
const path = "/some/where/";
const url = `http://127.0.0.1:${port}${path}`;

const chromium = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    baseURL: url,
    actionTimeout: 60_000,
    locale: "en-GB",
    viewport: { width: 1280, height: 860 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: chromium },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${path}`,
    url,
  },
});

import { button, expect, goTo, visit } from "./fixtures";
import { count, editor, judge, population, setLimit, type, verdict } from "./parts";
import { test } from "./server";
import { PYTHON_SUMS } from "./solutions";

test.use({ serviceWorkers: "allow" });

test("after one visit, every page works with no server", async ({ page, site }) => {
  await visit(page, "learn");
  await expect(page.getByText("Ready to work offline.")).toBeVisible();
  const screen = await page.context().newCDPSession(page);
  const { installabilityErrors } = await screen.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.stop();

  await page.reload();
  await goTo(page, "Tile");
  await expect(count(page)).toBeVisible();
  await goTo(page, "Life");
  await expect(population(page)).toHaveText(/\d/);
  await goTo(page, "Practise");
  await judge(page, PYTHON_SUMS, "Run");
  await expect(verdict(page)).toHaveText("passed");
  await page.getByRole("radio", { name: "JavaScript" }).check();
  await setLimit(page, 1);
  await judge(page, "for (;;);", "Run");
  await expect(verdict(page)).toHaveText("time limit");
});

test("a new version waits to be asked for, and the work stays", async ({ page, site }) => {
  await visit(page, "practise/sums");
  await expect(page.getByText("Ready to work offline.")).toBeVisible();
  await type(page, "# mine");
  site.revise = (path, bytes) => {
    if (path === "/index.html") return String(bytes).replace("<body>", '<body class="newer">');
    if (path !== "/service-worker.js") return bytes;
    return String(bytes).replace(/(index\.html.,\s*"?revision"?:\s*.)/, "$1newer");
  };
  await page.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(button(page, "Update")).toBeVisible();
  await expect(page.locator(".newer")).toHaveCount(0);
  await button(page, "Update").click();
  await expect(page.locator(".newer")).toHaveCount(1);
  await expect(editor(page)).toHaveText("# mine");
});

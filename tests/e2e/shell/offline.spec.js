// The service worker, and the single-file edition.
import jsQR from "jsqr";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, expectData, test } from "../lib/fixtures.js";
import { ROUTES } from "../lib/samples.js";
import { DIST, ROOT } from "../lib/server.js";

test.use({ serviceWorkers: "allow" });

const buildOf = (page) => page.locator("html").getAttribute("data-build");
const controlled = (page) => expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
const cacheNames = (page) => expect.poll(() => page.evaluate(async () => (await caches.keys()).map((name) => name.split(":").at(-1))));

/** The release build under another fingerprint, as a later release would be. */
function restamp(folder, old, fresh) {
  for (const name of readdirSync(DIST, { recursive: true }).filter((name) => statSync(join(DIST, name)).isFile())) {
    const path = join(folder, name.replace(old, fresh));
    const bytes = readFileSync(join(DIST, name));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, ["index.html", "sw.js"].includes(name) ? bytes.toString().replaceAll(old, fresh) : bytes);
  }
}

test("it can be installed", async ({ page, context, open }) => {
  await open("/");
  const { errors, data, url } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("after one visit every page works with the server gone, a million digits too", async ({ page, site, open, id }) => {
  await open("/");
  await controlled(page);
  await site.close();
  for (const route of ROUTES) {
    await open(route);
    await expect(id("error")).toHaveCount(0);
  }
  await open("/spot");
  await expect(page.locator("#picture-0")).toBeAttached();
  await open("/key");
  await id("table-file").setInputFiles(join(ROOT, "tests/samples/book.ods"));
  await expectData(page.locator("[data-key]"), "value").toBe("1.534 7");
  await open("/trick/write");
  await expect(id("proof")).toHaveAttribute("data-state", "proved");
  await open("/pi?digits=1e6");
  await expect(id("counts")).toHaveAttribute("data-digits", "1000000");
  await page.goto(`${site.url}notes/`);
  await expect(page.frameLocator("iframe").first().getByTestId("deck")).toBeVisible();
});

test("an update never reloads or mixes builds, and touches no one else's cache", async ({ page, context, site, open, id }, { outputDir }) => {
  await open("/esme");
  await page.evaluate(() => caches.open("someone else's"));
  await controlled(page);
  const [old, fresh] = [await buildOf(page), "0123456789"];
  await id("pick-5C").tap();
  restamp(outputDir, old, fresh);
  site.folder = outputDir;
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  const second = await context.newPage();
  await second.goto(site.url);
  await second.locator("#app main").waitFor();
  // This page has now told the service worker its build, which must not clear the older page's files.
  await second.evaluate(async (build) => (await navigator.serviceWorker.ready).active.postMessage(build), fresh);
  expect(await buildOf(second)).toBe(fresh);
  await second.close();

  await expect(id("pick-5C")).toHaveAttribute("aria-pressed", "true");
  await page.evaluate(() => (location.hash = "/pi?digits=20000"));
  await expect(id("counts")).toHaveAttribute("data-digits", "20000");
  expect(await page.evaluate((other) => performance.getEntriesByType("resource").filter(({ name }) => name.includes(other)).length, fresh)).toBe(0);
  await page.reload();
  await cacheNames(page).toEqual(["someone else's", fresh]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(site.url);
});

async function tryEveryPart(app, go) {
  await go("/esme/decode?shown=9D,AD,2C,TH");
  await expect(app.getByTestId("hidden")).toHaveAttribute("data-card", "5C");
  await app.getByRole("link", { name: "Tricks" }).click();
  await app.getByRole("link", { name: "Write", exact: true }).click();
  await expect(app.getByTestId("proof")).toHaveAttribute("data-state", "proved");
  await app.getByRole("link", { name: "Spot It" }).click();
  await expect(app.locator("#picture-0")).toBeAttached();
  await app.getByRole("link", { name: "π" }).click();
  await app.getByRole("button", { name: "100,000", exact: true }).click();
  await expectData(app.getByTestId("counts"), "digits").toBe("100000");
  await app.getByRole("link", { name: "Your data", exact: true }).click();
  await app.getByTestId("table-file").setInputFiles(join(ROOT, "tests/samples/book.xlsx"));
  await expectData(app.locator("[data-key]"), "value").toBe("1.534 7");
}

test("the site offers one file, which works from the disk", async ({ page, open }, { outputDir }) => {
  await open("/");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "one file" }).click()]);
  const path = join(outputDir, download.suggestedFilename());
  await download.saveAs(path);
  await tryEveryPart(page, (route) => page.goto(`${pathToFileURL(path)}#${route}`));
  for (const route of ROUTES) {
    await page.goto(`${pathToFileURL(path)}?${route}#${route}`);
    await expect(page.locator("main [data-part]").first(), route).toBeVisible();
    await expect(page.getByTestId("error"), route).toHaveCount(0);
  }
});

test("the one file works alone on a server, in a sandbox", async ({ page, site }) => {
  site.pages["/upload.html"] = readFileSync(join(DIST, "parlour.html"));
  await tryEveryPart(page.frameLocator("iframe"), (route) => {
    site.pages["/course.html"] = `<iframe sandbox="allow-scripts" width="370" height="800" src="upload.html#${route}"></iframe>`;
    return page.goto(`${site.origin}/course.html`);
  });
  expect(site.requests.filter((path) => path !== "/favicon.ico")).toEqual(["/course.html", "/upload.html"]);
});

test("the QR code that `scripts/serve --lan` prints holds the address", () => {
  const address = "http://127.0.0.1:8080/";
  const printed = execFileSync("cargo", ["run", "--quiet", "--features", "site", "--bin", "site", "--", address], { cwd: ROOT, encoding: "utf8" });
  const lines = stripVTControlCharacters(printed).split("\n").filter(Boolean);
  const modules = lines.flatMap((line) => ["▀█", "▄█"].map((dark) => [...line].map((block) => (dark.includes(block) ? 0 : 255))));
  const enlarged = (items) => items.flatMap((item) => Array(4).fill(item));
  const pixels = enlarged(modules).flatMap((row) => enlarged(enlarged(row)));
  expect(jsQR(Uint8ClampedArray.from(pixels), 4 * modules[0].length, 4 * modules.length).data).toBe(address);
});

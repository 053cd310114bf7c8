// Networks that fail, and hosts that serve a folder in their own way.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deckOf, expect, test } from "../lib/fixtures.js";
import { DIST, SUB_PATH } from "../lib/server.js";

const built = (name) => readFileSync(join(DIST, name), "utf8");

test.afterEach(({ errors }) => errors.splice(0, Infinity, ...errors.filter((error) => !/Failed to load resource/.test(error))));

test("a bundle that cannot be fetched leaves the page standing", async ({ page, open, id, press }) => {
  await open("/hummer?n=2");
  await page.route("**/spot_bg*", (route) => route.abort());
  await page.getByRole("link", { name: "Spot It" }).click();
  await expect(page.getByText("That page could not be downloaded")).toBeVisible();
  await id("turn").tap();
  await expect(page).toHaveURL(/#\/hummer\?n=2&moves=t2$/);
  await page.unrouteAll();
  await press("Try again");
  await expect(page.locator(".pair")).toBeVisible();
  await expect(page.getByText("That page could not be downloaded")).toBeHidden();
});

test("a worker that was cut off is not blamed on SIMD", async ({ page, open, id, press }) => {
  await page.route("**/pi_worker_bg*", async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 5000) }));
  await open("/pi?digits=100000");
  await expect(id("error")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await press("Try again");
  await expect(id("counts")).toHaveAttribute("data-digits", "100000");
});

test("nothing is printed while the pictures are missing", async ({ page, open, press }) => {
  await page.route("**/symbols-*", (route) => route.abort());
  await open("/spot/make");
  await expect(page.getByRole("button", { name: "Print", exact: true })).toBeDisabled();
  await page.unrouteAll();
  await press("Try again");
  await expect(page.getByRole("button", { name: "Print", exact: true })).toBeEnabled();
});

test("the one file says when it cannot be had", async ({ page, open, id, context }) => {
  await open("/spot");
  await context.setOffline(true);
  await page.getByRole("link", { name: "one file" }).click();
  await expect(id("error")).toContainText("could not be downloaded");
  await page.getByRole("link", { name: "Why", exact: true }).click();
  await expect(id("error")).toHaveCount(0);
});

test("an address with no closing slash works", async ({ page, site }) => {
  const folder = SUB_PATH.slice(0, -1);
  await page.route(site.origin + folder, (route) => route.fulfill({ contentType: "text/html", body: built("index.html") }));
  await page.goto(`${site.origin}${folder}#/hummer?n=2`);
  await deckOf(page).toBe("1d 2d");
  expect(page.url()).toBe(`${site.url}#/hummer?n=2`);
});

test("a stale page is fetched afresh, and only once", async ({ page, site }) => {
  const stale = built("index.html").replace(/data-build="\w+"/, 'data-build="0123456789"');
  for (const [isStuck, expectation] of [
    [false, () => deckOf(page).toBe("1d 2d")],
    [true, () => expect(page.getByRole("button", { name: "Try again" })).toBeVisible()],
  ]) {
    let loads = 0;
    await page.goto("about:blank");
    await page.route("**/index.html", (route) => (route.request().isNavigationRequest() && (loads++ === 0 || isStuck) ? route.fulfill({ contentType: "text/html", body: stale }) : route.continue()));
    await page.goto(`${site.url}index.html#/hummer?n=2&embed=1`, { waitUntil: "commit" });
    await expectation();
    expect(loads).toBe(2);
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a host that refuses the manifest still gives offline use", async ({ page, site, open }) => {
    site.refused = /manifest|icon/;
    await open("/");
    await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    await site.close();
    await open("/hummer?n=2");
    await deckOf(page).toBe("1d 2d");
  });
});

test("both editions carry the licences, and pictures are credited wherever they go", async ({ page, open }) => {
  for (const edition of ["licences.txt", "parlour.html"]) {
    expect(built(edition)).toMatch(/\nleptos v[\d.]+ \(MIT\).*Permission is hereby granted/s);
    expect(built(edition)).toMatch(/\ncalamine v/);
  }
  await open("/spot/make?embed=1&symbols=3");
  await expect(page.locator("footer")).toContainText("Twemoji");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  for (const sheet of await page.locator(".sheet").all()) await expect(sheet).toContainText(/50 mm.*Twemoji/s);
  await expect(page.locator(".sheet")).toHaveCount(2);
});

for (const [settings, pages, paper] of [
  ["symbols=3", 2, "595.2\\d* 841.8"],
  ["symbols=3&paper=letter&art=words&words=a,b,c,d,e,f,g", 2, "61[12][.\\d]* 79[12]"],
]) {
  test(`the PDF for ${settings} has each sheet at its true size`, async ({ page, open, id }) => {
    await open(`/spot/make?${settings}`);
    const [download] = await Promise.all([page.waitForEvent("download"), id("save-pdf").tap()]);
    const pdf = readFileSync(await download.path(), "latin1");
    expect(pdf.match(new RegExp(`/MediaBox \\[0 0 ${paper}`, "g"))).toHaveLength(pages);
    const [, points] = /([\d.]+) 0 0 [\d.]+ [\d.]+ [\d.]+ cm/.exec(pdf);
    expect((points * 25.4) / 72).toBeCloseTo(parseFloat(await page.locator(".sheet").first().getAttribute("width")), 2);
  });
}

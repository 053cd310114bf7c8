import { expect, expectData, tapLater, test } from "../lib/fixtures.js";

const bars = (page, name) => expectData(page.locator("[data-digit]"), name);
const counted = (page, count) => expect(page.getByTestId("counts")).toHaveAttribute("data-digits", String(count), { timeout: 90_000 });
const field = (page) => page.getByLabel("Digits", { exact: true });

test("the article's table comes out, with no worker", async ({ page, open, press }) => {
  await page.addInitScript(() => (window.Worker = undefined));
  await open("/pi");
  for (const [count, counts, percentages] of [
    [10, "0 2 1 2 1 2 1 0 0 1", "0 20 10 20 10 20 10 0 0 10"],
    [30, "0 2 4 7 3 3 3 2 3 3", "0 7 13 23 10 10 10 7 10 10"],
    [100, "8 8 12 12 10 8 9 8 12 13", "8 8 12 12 10 8 9 8 12 13"],
    [300, "26 30 35 31 37 27 31 19 34 30", "9 10 12 10 12 9 10 6 11 10"],
    [1000, "93 116 103 103 93 97 94 95 101 105", "9 12 10 10 9 10 9 10 10 11"],
    [3000, "259 308 303 266 318 315 302 287 310 332", "9 10 10 9 11 11 10 10 10 11"],
  ]) {
    await press(count.toLocaleString("en"));
    await counted(page, count);
    await bars(page, "count").toBe(counts);
    await bars(page, "percent").toBe(percentages);
  }
  await page.getByLabel("Count the leading 3").uncheck();
  await press("10,000");
  await bars(page, "count").toBe("968 1026 1021 974 1012 1046 1021 970 948 1014");
});

test("workers wait on the page, but not in an embed or once it is left", async ({ page, site, open, press }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await open("/pi?embed=1");
  await page.evaluate(() => new Promise(requestIdleCallback));
  expect(site.requests.filter((path) => path.includes("worker"))).toEqual([]);
  await open("/pi");
  await expect.poll(() => page.workers().length).toBe(2);
  const closing = () => page.workers().map((worker) => worker.waitForEvent("close"));
  await Promise.all([...closing(), press("1,000,000")]);
  await counted(page, 1e6);
  await expect.poll(() => page.workers().length).toBe(2);
  expect(site.requests.filter((path) => path.includes("worker_bg"))).toHaveLength(1);
  // Key starts a worker of its own, so it is these two that must end.
  await Promise.all([...closing(), page.locator("header a[href*='#/key']").tap()]);
});

for (const cores of [1, 2, 3, 8]) test(`with ${cores} cores the published tables come out, and fewer digits recompute nothing`, async ({ page, open }) => {
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  let workers = 0;
  page.on("worker", () => workers++);
  await open("/pi?digits=1e6&three=0&embed=1");
  await counted(page, 1e6);
  await bars(page, "count").toBe("99959 99758 100026 100229 100230 100359 99548 99800 99985 100106");
  await expect(page.locator("[data-part=chance] .stats")).toHaveText(/5\.51.*0\.788/);
  await field(page).fill("100 000");
  await bars(page, "count").toBe("9999 10137 9908 10025 9971 10026 10029 10025 9978 9902");
  expect(workers).toBe(cores);
});

test("ten million digits can be counted, scrolled to the end and saved", async ({ page, open, saved }) => {
  await open("/pi?digits=10,000,000&three=0");
  await counted(page, 1e7);
  await bars(page, "count").toBe("999440 999333 1000306 999964 1001093 1000466 999337 1000207 999814 1000040");
  await page.locator(".viewer").press("End");
  await expect(page.locator(".viewer")).toContainText(/10,000,000 7$/);
  expect(await saved("Save the digits")).toHaveLength(10_000_003);
});

test("cancel stops the worker, and a new request replaces the old", async ({ page, open, press }) => {
  await open("/pi?embed=1");
  const [first] = await Promise.all([page.waitForEvent("worker"), press("10,000,000")]);
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await Promise.all([first.waitForEvent("close"), press("Cancel")]);
  await expect.poll(() => page.workers().length).toBe(0);
  await counted(page, 1000);
  const [second] = await Promise.all([page.waitForEvent("worker"), press("10,000,000")]);
  await Promise.all([second.waitForEvent("close"), press("100,000")]);
  await counted(page, 100_000);
});

for (const [fault, sabotage, said] of [
  ["cannot be made", (page) => page.addInitScript(() => (window.Worker = undefined)), "could not start"],
  ["cannot compile", (page) => page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false, compile: () => Promise.reject(new WebAssembly.CompileError()) })), "SIMD"],
  ["runs out of memory", (page) => page.route("**/pi_worker_bg*", capMemory), "out of memory"],
]) {
  test(`when the worker ${fault}, the page says so and offers num-bigint`, async ({ page, open, id, press }) => {
    await sabotage(page);
    await open("/pi");
    await field(page).fill("1e6");
    await expect(id("error")).toContainText(said);
    await bars(page, "count").toBe("93 116 103 103 93 97 94 95 101 105");
    await press("Compute 100,000 digits here");
    await counted(page, 100_000);
  });
}

test("Play says so too when there is no worker", async ({ page, open, id, press }) => {
  await page.addInitScript(() => (window.Worker = undefined));
  await open("/pi");
  await press("Play");
  await expect(field(page)).toHaveValue("1,000,000");
  await expect(id("error")).toContainText("could not start");
});

test("a search follows the count up and down, and keeps its place among the matches", async ({ page, open, id, press }) => {
  await open("/pi?digits=767&find=99999");
  await expect(id("found")).toContainText("It is the only match");
  await field(page).fill("768");
  await expect(id("found")).toContainText("There are 2 matches");
  await press("Next");
  await field(page).fill("100000");
  await expect(id("found")).toContainText("There are 4 matches in the first 100,000");
  await expect(page.locator("main")).toContainText("Match 2 is at 763");
  await field(page).fill("766");
  await expect(page.locator("main")).toContainText("99999 is not in the first 766 digits");
});

test("search leaves out the 3 when the count does", async ({ open, id }) => {
  await open("/pi?three=0&find=3");
  await expect(id("found")).toHaveAttribute("data-position", "9");
});

/** Serves the real worker, with a limit of 40 pages written into its memory section. */
async function capMemory(route) {
  const wasm = await (await route.fetch()).body();
  const at = wasm.indexOf(Buffer.from([5, 3, 1, 0]));
  await route.fulfill({ body: Buffer.concat([wasm.subarray(0, at), Buffer.from([5, 4, 1, 1, wasm[at + 4], 40]), wasm.subarray(at + 5)]) });
}

test("search finds the Feynman point and a date, and digits are truncated", async ({ page, open, id, saved }) => {
  await open("/pi?digits=767&find=999999");
  await expect(page.locator("main")).toContainText("999999 is not in the first 767 digits");
  expect(await saved("Save the digits")).toMatch(/^3\.14159\d+113499999\n$/);
  await tapLater(page.getByRole("button", { name: "Feynman point" }));
  await expect(id("found")).toHaveAttribute("data-position", "762");
  await expect(page.locator(".viewer mark")).toHaveText("999999");
  await page.getByLabel("Digits to find").fill("3/14");
  await expect(id("found")).toHaveAttribute("data-position", "0");
  expect(await saved("Save the counts")).toMatch(/^digit,count,percent\n0,93,9.3000\n/);
});

test("the slider and Play move the bars", async ({ page, open, press }) => {
  await open("/pi");
  await page.getByRole("slider").press("ArrowLeft");
  await counted(page, 955);
  await press("Play");
  await counted(page, 1e6);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("the viewer keeps its place when more digits are counted", async ({ page, open, press }) => {
  await open("/pi");
  await page.getByLabel("Go to position").fill("762");
  const top = page.locator(".viewer small").first();
  await expect(top).toHaveText("660");
  await press("10,000");
  await counted(page, 10_000);
  await expect(top).toHaveText("660");
  await page.locator(".viewer").press("Home");
  await expect(top).toHaveText("0");
});

test("a count out of range gets the range, and is kept", async ({ page, open, id }) => {
  await open("/pi");
  for (const text of ["0", "-5", "many", "10000001"]) {
    await field(page).fill(text);
    await expect(id("error")).toContainText(new RegExp(`${text}.*1 to 10,000,000`));
    await expect(field(page)).toHaveValue(text);
  }
});

// The app inside someone else's page, which is served from a second origin.
import jsQR from "jsqr";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deckOf, expect, expectData, nextFrame, shared, shareMore, test } from "../lib/fixtures.js";
import { ROUTES } from "../lib/samples.js";
import { serve } from "../lib/server.js";

test.use({ viewport: { width: 800, height: 900 } });

const demo = (page, at = 0) => page.frameLocator("iframe").nth(at);
const height = async (page) => (await page.locator("iframe").first().boundingBox()).height;
const fits = (frame) => expect.poll(() => frame.locator("body").evaluate((body) => Math.abs(body.offsetHeight - innerHeight))).toBeLessThanOrEqual(1);

test("every page has Share, and an embed that fits and links to the full app", async ({ page, open, press, host }) => {
  for (const route of ROUTES) {
    await open(route);
    await press("Share");
    expect(await shared(page, "HTML")).toMatch(/^<iframe src="[^"]+embed=1" title="Parlour: [^"]+".* height="\d+".* allow="screen-wake-lock/);
    await host(`<parlour-demo page="${route}"></parlour-demo>`);
    await expect(demo(page).getByRole("link", { name: "Open in Parlour" })).toHaveAttribute("href", new RegExp(`^#${route}(?!.*embed)`));
    await expect(demo(page).locator("header")).toHaveCount(0);
    await fits(demo(page));
  }
});

test("the QR code holds the link, and the link holds the state", async ({ page, open, id, press }) => {
  await open("/hummer?n=4");
  await id("turn").tap();
  await press("Share");
  const link = await shared(page, "Link");
  const pixels = await page.evaluate(async (png) => {
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    context.drawImage(picture, 0, 0, 400, 400);
    return [...context.getImageData(0, 0, 400, 400).data];
  }, [...(await page.locator(".qr svg").screenshot())]);
  expect(jsQR(Uint8ClampedArray.from(pixels), 400, 400).data).toBe(link);
  await open(link.split("#")[1]);
  await deckOf(page).toBe("2u 1u 3d 4d");
});

test("a pasted table and its settings travel in a plain iframe, which reports its height", async ({ page, open, id, press, host }) => {
  await open("/key");
  await id("table-text").fill('"é&<x>";1\n"é&<x>";5');
  await page.getByLabel("Work out").selectOption("Mean");
  await press("Share");
  await host(await shared(page, "HTML"), false);
  await expectData(demo(page).locator("[data-key]"), "key", "value").toBe("é&<x>:3");
  await expect.poll(() => page.evaluate(() => window.heard.findLast(({ subject }) => subject === "lti.frameResize")?.height)).toBeGreaterThan(300);
});

test("the element loads when it is near, grows and shrinks, and follows the host's theme", async ({ page, site, host }) => {
  await host(`<style>.night{color:#eee;background:#111}</style><div style="height:4000px"></div><parlour-demo page="hummer/ten"></parlour-demo>`);
  await page.evaluate(() => customElements.whenDefined("parlour-demo"));
  await nextFrame(page);
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(site.requests.filter((path) => !path.endsWith("embed.js"))).toEqual([]);
  await page.locator("parlour-demo").scrollIntoViewIfNeeded();
  await fits(demo(page));
  const closed = await height(page);
  await demo(page).getByText("Why it works").click();
  await expect.poll(() => height(page)).toBeGreaterThan(closed + 50);
  await demo(page).getByText("Why it works").click();
  await expect.poll(() => height(page)).toBe(closed);
  await expect(demo(page).locator("html")).toHaveCSS("overflow", "hidden");
  for (const theme of ["dark", "light"]) {
    await page.evaluate(() => document.body.classList.toggle("night"));
    await expect(demo(page).locator("html")).toHaveAttribute("data-theme", theme);
  }
});

test("a short embed grows to hold a dialog, and shrinks when it closes", async ({ page, host }) => {
  await host(`<parlour-demo page="esme"></parlour-demo>`);
  await fits(demo(page));
  const closed = await height(page);
  await demo(page).locator(".convention").click();
  await demo(page).getByText("Custom").click();
  await expect.poll(() => height(page)).toBeGreaterThan(closed);
  await expect.poll(() => demo(page).getByRole("dialog").evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
  await page.keyboard.press("Escape");
  await expect.poll(() => height(page)).toBe(closed);
});

test("each side ignores messages from anyone else", async ({ page, host }) => {
  await host(`<parlour-demo page="hummer"></parlour-demo><iframe srcdoc="<p>Another frame"></iframe>`);
  await fits(page.frameLocator("parlour-demo iframe"));
  const [ours, other] = [page.frame({ url: /hummer/ }), page.frame({ url: "about:srcdoc" })];
  const before = await ours.evaluate(() => innerHeight);
  await other.evaluate(() => parent.postMessage({ subject: "lti.frameResize", height: 5 }, "*"));
  await expect.poll(() => page.evaluate(() => window.heard.some(({ height }) => height === 5))).toBe(true);
  await ours.evaluate(() => new Promise((resolve) => (addEventListener("message", () => resolve()), postMessage({ subject: "parlour.host", theme: "dark" }, "*"))));
  await nextFrame(page);
  expect(await ours.evaluate(() => [innerHeight, document.documentElement.dataset.theme])).toEqual([before, "light"]);
});

test("an embed leaves the host's focus, scroll, wheel and history alone, and takes keys", async ({ page, host }) => {
  await host(`<input autofocus><script>steps=history.length</script><parlour-demo page="hummer" n="4"></parlour-demo><parlour-demo page="pi"></parlour-demo><div style="height:3000px"></div>`);
  await deckOf(demo(page)).toBe("1d 2d 3d 4d");
  const state = () => page.evaluate(() => [document.activeElement.tagName, scrollY, history.length]);
  const steps = await page.evaluate(() => window.steps);
  expect(await state()).toEqual(["INPUT", 0, steps]);
  await demo(page).getByTestId("deck").press("t");
  await deckOf(demo(page)).toBe("2u 1u 3d 4d");
  await demo(page).getByLabel("Cards", { exact: true }).selectOption("6");
  await demo(page).getByRole("link", { name: "Why the gap" }).click();
  await expect(demo(page).getByRole("heading", { level: 1 })).toHaveText("Why it works");
  expect((await state())[2]).toBe(steps);
  await page.locator("parlour-demo").last().scrollIntoViewIfNeeded();
  await fits(demo(page, 1));
  await demo(page, 1).locator(".viewer").hover();
  const [, before] = await state();
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await state())[1]).toBeGreaterThan(before);
});

test("an embed that starts hidden lays out when it is shown", async ({ page, site, host }) => {
  await host(`<details><summary>Open</summary><parlour-demo page="hummer"></parlour-demo></details>
    <div hidden><iframe src="${site.url}#/hummer?embed=1" width="500" height="600"></iframe></div>`);
  await expect.poll(() => page.frame({ url: /hummer/ })?.locator("[data-card]").count()).toBe(10);
  await page.getByText("Open").click();
  await page.locator("div[hidden]").evaluate((tab) => (tab.hidden = false));
  await expect(page.locator("iframe")).toHaveCount(2);
  await fits(page.frameLocator("parlour-demo iframe"));
  await page.locator("[width='500']").scrollIntoViewIfNeeded();
  for (const at of [0, 1]) {
    const isLaidOut = (cards) => cards.every((card) => card.offsetWidth > 30 && card.getBoundingClientRect().right <= innerWidth);
    await expect.poll(() => demo(page, at).locator("[data-card]").evaluateAll(isLaidOut)).toBe(true);
  }
});

test("five on a page are independent, and download the app once", async ({ page, site, host }) => {
  await page.setViewportSize({ width: 800, height: 6000 });
  await host(`<parlour-demo page="hummer" n="2"></parlour-demo>`.repeat(5));
  await expect(page.locator("iframe")).toHaveCount(5);
  await demo(page, 2).getByTestId("turn").click();
  for (const at of [0, 1, 2, 3, 4]) await deckOf(demo(page, at)).toBe(at === 2 ? "2u 1u" : "1d 2d");
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});

test("every demo of the example lesson loads, and the lesson hears a result", async ({ page, site }) => {
  await page.goto(`${site.url}notes/`);
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  for (const element of await page.locator("parlour-demo").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.frameLocator("iframe").getByTestId("deck")).toBeVisible();
    await expect(element.frameLocator("iframe").getByTestId("error")).toHaveCount(0);
  }
  const deck = page.frameLocator("[target='4d,3d,2d,1d'] iframe").getByTestId("deck");
  // Turn the top pair, cut it to the bottom, and turn the other.
  for (const key of ["ArrowRight", "t", "c", "t"]) await deck.press(key);
  await expect(page.locator("output")).toContainText("Moves used: 2");
});

test("the Quarto snippet survives real Quarto, self-contained", async ({ page, open, press, host }, { outputDir }) => {
  test.skip(process.env.PARLOUR_SKIP?.includes("quarto"), "Quarto is not installed");
  await open("/hummer?n=4");
  await press("Share");
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(join(outputDir, "lesson.qmd"), `---\ntitle: Lesson\nembed-resources: true\n---\n\n${await shared(page, "Quarto")}\n`);
  const prefix = process.env.PARLOUR_QUARTO_PREFIX;
  const [program, ...words] = [...(prefix ? ["micromamba", "run", "--prefix", prefix] : []), "quarto", "render", "lesson.qmd"];
  execFileSync(program, words, { cwd: outputDir, stdio: "pipe" });
  const server = await host("");
  server.pages["/lesson.html"] = readFileSync(join(outputDir, "lesson.html"));
  await page.goto(new URL("lesson.html", page.url()).href);
  await demo(page).getByTestId("turn").click();
  await deckOf(demo(page)).toBe("2u 1u 3d 4d");
});

test("mystmd makes a frame of the MyST snippet", async ({ page, open, press, id, host }, { outputDir }) => {
  await open("/hummer?n=4");
  await press("Share");
  await shareMore(page);
  mkdirSync(join(outputDir, "theme"), { recursive: true });
  // Its own themes are fetched from the web, so the page is built as far as the tree that a theme is given.
  writeFileSync(join(outputDir, "theme/template.yml"), "jtex: v1\nkind: site\n");
  writeFileSync(join(outputDir, "myst.yml"), "version: 1\nproject: {}\nsite:\n  template: theme\n");
  writeFileSync(join(outputDir, "index.md"), `# Lesson\n\n${await id("snippet-myst").inputValue()}\n`);
  execFileSync("myst", ["build", "--site"], { cwd: outputDir, stdio: "pipe" });
  const nodes = JSON.parse(readFileSync(join(outputDir, "_build/site/content/index.json"), "utf8")).mdast.children[0].children;
  expect(nodes).toMatchObject([{ type: "iframe", style: { height: expect.stringMatching(/^\d+px$/) } }]);
  await host(`<iframe src="${nodes[0].src}" width="100%" style="height: ${nodes[0].style.height}"></iframe>`, false);
  await demo(page).getByTestId("turn").click();
  await deckOf(demo(page)).toBe("2u 1u 3d 4d");
});

test("on a host that allows caching, five plain iframes fetch each file once", async ({ page, host }) => {
  const site = await serve({ headers: { "cache-control": "max-age=600" } });
  await host(`<iframe src="${site.url}index.html#/hummer?embed=1&n=2"></iframe>`.repeat(5), false);
  for (const at of [0, 1, 2, 3, 4]) await deckOf(demo(page, at)).toBe("1d 2d");
  expect(site.requests).toEqual([...new Set(site.requests)]);
  await site.close();
});

for (const [route, change, selector, text] of [
  ["/spot?cards=1+ant+bee%0A2+ant+cow&labels=1", "Cards", ".felt .verdict", "share one symbol: ant"],
  ["/spot/make?symbols=3&art=words&words=a+b+c+d+e+f+g", "Pictures", ".felt .verdict", "7 pictures"],
  ["/key?table=a%091,234", "Thousands: 1234", "[data-key]", "1234"],
]) {
  test(`a link shared from ${route} opens as the sender saw it`, async ({ page, open, press }) => {
    await open(route);
    await press(change);
    await press("Share");
    await open((await shared(page, "Link")).split("#")[1]);
    await expect(page.locator(selector)).toContainText(text);
  });
}

// The composer, figures, and notes on paper.
import { readFile } from "node:fs/promises";
import { deckOf, expect, inked, settle, shared, shareMore, tapLater, test } from "../lib/fixtures.js";

test.use({ viewport: { width: 1100, height: 900 } });

test("Share opens on the link and its code, in the page's own bundle, and closes with the page", async ({ page, site, open, id }) => {
  await open("/esme/mind");
  await page.getByRole("link", { name: "Perform", exact: true }).tap();
  await id("pick-5C").tap();
  site.requests.length = 0;
  await id("share").tap();
  await expect(id("share-link")).toHaveValue(/#\/esme\?key=3/);
  await expect(page.locator("dialog[open] :is(.qr, textarea, iframe, input)")).toHaveCount(2);
  expect(site.requests).toEqual([]);
  await shareMore(page);
  await expect(id("snippet-html")).toHaveValue(/#\/esme\?/);
  expect(site.requests.filter((path) => /(?<!esme)_bg/.test(path))).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(id("pick-5C")).toHaveAttribute("aria-pressed", "true");
  await tapLater(id("share"));
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await tapLater(id("share"));
  await expect(id("share-link")).toHaveValue(/#\/esme\/mind/);
});

test("the preview and every snippet follow the choices, at the height that the embed needs", async ({ page, open, id, host }) => {
  await open("/hummer?n=6&moves=c1,t2");
  await id("share").tap();
  await shareMore(page);
  const steps = await page.evaluate(() => history.length);
  const preview = page.frameLocator("dialog iframe").locator("html");
  await preview.evaluate(() => (window.isTheFirst = true));
  for (const group of ["Answers", "Text", "Settings"]) await page.getByRole("dialog").getByLabel(group, { exact: true }).uncheck();
  await page.getByRole("dialog").getByRole("button", { name: "Dark" }).tap();
  await page.getByLabel("Start", { exact: true }).selectOption("Stepping through the moves");
  await page.getByText("Choose part by part").tap();
  await page.getByRole("dialog").getByLabel("Cut and turn two").uncheck();
  expect(await shared(page, "Link")).toMatch(/#\/hummer\?n=6&moves=c1,t2&step=0&hide=answers,text,settings,watch&theme=dark$/);
  await deckOf(page.frameLocator("dialog iframe")).toBe("1d 2d 3d 4d 5d 6d");
  expect([await page.evaluate(() => history.length), await preview.evaluate(() => window.isTheFirst)]).toEqual([steps, true]);
  await shareMore(page);
  const [html, element, quarto, myst] = await Promise.all(["html", "element", "quarto", "myst"].map((kind) => id(`snippet-${kind}`).inputValue()));
  const height = Number(/height="(\d+)"/.exec(html)[1]);
  for (const snippet of [element, quarto, myst]) expect(snippet).toMatch(new RegExp(`theme="?dark.*height="${height}"`));
  for (const snippet of [html, element]) {
    await host(`<div style="width:700px">${snippet}</div>`, false);
    const demo = page.frameLocator("iframe");
    await deckOf(demo).toBe("1d 2d 3d 4d 5d 6d");
    await expect(demo.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect.poll(() => demo.locator("body").evaluate((body) => Math.ceil(body.getBoundingClientRect().height))).toBe(height);
  }
});

test("one section can be shared alone", async ({ page, open, id }) => {
  await open("/hummer/why");
  await id("share").tap();
  await shareMore(page);
  await page.getByText("Choose part by part").tap();
  await page.getByLabel("Show one part alone").selectOption("Proof: the τ rule");
  await expect(page.frameLocator("dialog iframe").getByRole("heading")).toHaveText(["A sharper test"]);
});

async function figure(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByTestId(`save-${format}`).click()]);
  expect(download.suggestedFilename()).toMatch(new RegExp(`^parlour-.*\\.${format}$`));
  return readFile(await download.path());
}

for (const [route, name, texts] of [
  ["/hummer?n=4&moves=t2&circle=1&theme=dark", "The cards", /top.*2.*3.*4/],
  ["/esme?hand=KC,9D,AD,QH,JS", "The four shown", /[KQJ]/],
  ["/esme/how", "The clock", /\+\d=/],
  ["/spot", "Card 3", /Twemoji/],
  ["/spot/plane?symbols=3", "The plane", /Twemoji/],
  ["/spot/check", "Symbols, by how many cards they are on", /14.*42/],
  ["/pi", "The histogram", /93.*116.*105/],
  ["/pi", "Settling towards 10%", /20%/],
  ["/key?table=<b>%091%0A%26%092", "Rows and groups", /<b>.*&/],
]) {
  test(`“${name}” on ${route} saves as an SVG that needs nothing else, and as a PNG`, async ({ page, context, open, id }) => {
    await open(route);
    await settle(page);
    if (route.startsWith("/spot")) await page.locator("#picture-0").waitFor({ state: "attached" });
    await id("share").tap();
    await shareMore(page);
    await page.getByLabel("Figure", { exact: true }).selectOption(name);
    const [svg, png] = [await figure(page, "svg"), await figure(page, "png")];
    expect(svg.toString()).not.toMatch(/foreignObject|var\(|NaN|<script|class=|href="(?!#|data:)/);
    const blank = await context.newPage();
    const [absent, text] = await blank.evaluate((source) => {
      const file = new DOMParser().parseFromString(source, "image/svg+xml");
      return [[...file.querySelectorAll("parsererror, use")].filter((use) => !file.querySelector(use.getAttribute("xlink:href") ?? "none")).length, file.documentElement.textContent];
    }, svg.toString());
    expect([absent, text]).toEqual([0, expect.stringMatching(texts)]);
    expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBe(2400);
    for (const share of [await inked(blank, svg, "image/svg+xml"), await inked(blank, png, "image/png")]) expect(share).toBeGreaterThan(0.01);
  });
}

test("an embed that was never scrolled to is ready for paper, and fits it", async ({ page, host }) => {
  await host(`<div style="height:6000px"></div><parlour-demo page="hummer" only="deck" title="Ten cards"></parlour-demo>`);
  await page.emulateMedia({ media: "print" });
  const cards = page.frameLocator("iframe").locator("[data-card]");
  await expect(cards).toHaveCount(10);
  await expect.poll(async () => (await page.locator("iframe").boundingBox()).height).toBeLessThan(200);
  await expect.poll(() => page.locator("iframe").evaluate((frame) => frame.getBoundingClientRect().width)).toBeLessThanOrEqual(681);
  expect(await page.frameLocator("iframe").locator("body").evaluate((body) => Math.abs(body.offsetHeight - innerHeight))).toBeLessThanOrEqual(1);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

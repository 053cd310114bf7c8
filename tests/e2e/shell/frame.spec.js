// Routes, loading, failure, sizes and the policy.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deckOf, expect, nextFrame, tapLater, test } from "../lib/fixtures.js";
import { ROUTES } from "../lib/samples.js";
import { ROOT } from "../lib/server.js";
import { leftOver, tour } from "../lib/tour.js";
import { sizes } from "../lib/sizes.js";

test("the home page leads to each demo, and Back and Forward work across the bundles", async ({ page, open }) => {
  await open("/");
  const heading = page.getByRole("heading", { level: 1 });
  for (const [tile, title] of [["Esme", "five-card"], ["Hummer", "Baby Hummer"], ["Tricks", "Choose a trick"], ["Spot It", "One symbol"], ["π", "digits of π"]]) {
    await tapLater(page.locator(".tile", { hasText: tile }));
    await expect(heading).toContainText(title);
    await page.goBack();
    await expect(heading).toContainText("mathematics");
  }
  await page.goForward();
  await expect(heading).toContainText("digits of π");
});

test("the header and the footer outlive a change of page, and follow it", async ({ page, open }) => {
  await open("/hummer?n=4&theme=dark");
  const kept = await page.locator("header, header a, footer, footer a").elementHandles();
  await page.getByRole("link", { name: "Your trick", exact: true }).tap();
  await expect(page.locator("header [aria-current=page]")).toHaveText("Your trick");
  await expect(page.locator(".tabs a").nth(1)).toHaveAttribute("href", "#/hummer?n=4&theme=dark");
  for (const element of kept) expect(await element.evaluate((each) => each.isConnected)).toBe(true);
  await page.evaluate(() => (location.hash = "/hummer/ten?hide=answers"));
  await expect(page.getByRole("link", { name: /^(Solve|Why|For teachers)/ })).toHaveCount(0);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("a fold is built when it is opened, and then keeps what is in it", async ({ page, open }) => {
  await open("/teach");
  await expect(page.locator(".qr")).toHaveCount(0);
  const fold = page.locator(".activity summary").first();
  await fold.tap();
  const code = await page.locator(".qr").elementHandle();
  for (const isOpen of [false, true]) {
    await fold.tap();
    expect(await code.isVisible()).toBe(isOpen);
  }
});

test("a tour of every page leaves no listeners behind", async ({ page, context, open }) => {
  await open("/");
  const session = await context.newCDPSession(page);
  await tour(page, 1);
  const before = await leftOver(session);
  await tour(page, 2);
  await expect.poll(async () => (await leftOver(session)).listeners).toBeLessThanOrEqual(before.listeners);
});

test("editing the fragment updates the page, whatever the case, ignoring unknown parameters", async ({ page, open }) => {
  await open("/hummer");
  await page.evaluate(() => (location.hash = "/HUMMER?deck=2U,1d&colour=red&theme=DARK"));
  await deckOf(page).toBe("2u 1d");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

for (const [route, named] of [
  ["/nowhere", "/nowhere"],
  ["/?theme=plaid", "plaid"],
  ["/esme?hand=5C,5C,AD,TH,2C", "“5C” is repeated"],
  ["/esme?hand=5C,ZZ,AD,TH,2C", "ZZ"],
  ["/esme?hand=5C,9D", "That is 2 cards, and it takes exactly 5."],
  ["/esme?key=9", "“9” is not one of 1, 2, 3, 4 or moving."],
  ["/esme?code=SML,SML", "SML is there twice"],
  ["/esme?hand=5C,9D,joker,TH,2C", "Take the jokers out"],
  ["/esme/crack?plays=d,x", "Play 2, “x”"],
  ["/trick/play?name=levitation", "baby-hummer"],
  ["/trick/play?script=cards+4%0Acutt+1", "Line 2: “cutt”"],
  ["/trick/play?run=4,9", "Choice 2, “9”"],
  ["/pi?digits=%+5", "“% 5” is not a whole number"],
  ["/hummer?n=53", "2 to 52"],
  ["/hummer/solve?target=1u,1d", "Card 1 is repeated, and card 2 is absent."],
  ["/spot?pair=1,99", "1 to 55"],
  ["/spot/make?symbols=99", "3 to 12"],
  ["/pi?digits=0", "1 to 10,000,000"],
  ["/pi?three=maybe", "maybe"],
  ["/pi?find=12x", "“x”"],
  ["/key?apply=median", "median"],
  ["/key?of=7", "no column 7"],
  ["/pi?digits=<img src=x>", "<img src=x>"],
]) {
  test(`${route} gets a message that names the cause`, async ({ open, id }) => {
    await open(route);
    await expect(id("error").first()).toContainText(named);
  });
}

test("something shows while the wasm loads, and a plain message if it cannot", async ({ page, site, errors }) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect(page.getByText("shuffling the cards")).toBeVisible();
  await (await held).fulfill({ status: 404 });
  await expect(page.getByRole("alert")).toContainText("Parlour could not load");
  errors.length = 0;
});

test("going back while another bundle loads calls off the handover", async ({ page, open, id }) => {
  await open("/esme");
  const held = new Promise((resolve) => page.route("**/spot_bg*", resolve));
  await page.getByRole("link", { name: "Spot It" }).tap();
  await page.goBack();
  await id("pick-5C").tap();
  await page.evaluate(() => {
    const { register } = window.parlour;
    window.parlour.register = (...bundle) => ((window.arrived = true), register(...bundle));
  });
  await (await held).continue();
  await page.waitForFunction(() => window.arrived);
  await nextFrame(page);
  await expect(id("pick-5C")).toHaveAttribute("aria-pressed", "true");
});

test("a panic in the wasm shows a message and a way to restart", async ({ page, open, press, id, errors }) => {
  await open("/esme/mind");
  // Leptos panics when it cannot make an element.
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("broken for the test");
    };
    location.hash = "/esme";
  });
  await expect(page.getByRole("alert")).toContainText("Parlour has stopped");
  await press("Start again");
  await expect(id("pick-5C")).toBeVisible();
  errors.length = 0;
});

test("a server with no type for wasm still works", async ({ page, open, id }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await open("/pi?digits=20000");
  await expect(id("counts")).toHaveAttribute("data-digits", "20000");
});

test("the policy blocks other origins and injected scripts", async ({ page, site, open, errors }) => {
  await open("/");
  const other = site.url.replace("127.0.0.1", "localhost");
  const outcome = await page.evaluate(async (url) => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return [window.ran, await fetch(url, { mode: "no-cors" }).then(() => "fetched", () => "blocked")];
  }, other);
  expect(outcome).toEqual([undefined, "blocked"]);
  errors.length = 0;
});

test("the theme is remembered, and a link's theme does not replace it", async ({ page, open, press }) => {
  await open("/");
  await press("Dark");
  await open("/?theme=light");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await open("/pi");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("no download is more than a quarter over its budget", () => {
  for (const { name, kb, most } of sizes()) expect(kb, name).toBeLessThanOrEqual(1.25 * most);
});

test("the reference lists every route", () => {
  const reference = readFileSync(join(ROOT, "docs/links.md"), "utf8");
  expect(ROUTES).toContain("/hummer/solve");
  expect(ROUTES.filter((route) => !reference.includes(`\`${route}\``))).toEqual([]);
});

test("each route fetches one bundle, and builds nothing in a closed fold", async ({ page, site, open }) => {
  for (const route of ROUTES) {
    // Or a late request of the page before would count.
    await page.goto("about:blank");
    site.requests.length = 0;
    await open(route);
    const bundles = () => site.requests.filter((path) => /(esme|lessons|hummer|trick|workshop|spot|pi|whole)_bg/.test(path));
    // A lesson's demo is a page of its own.
    await expect.poll(bundles, { message: route }).toHaveLength(route === "/lesson" ? 2 : 1);
    await expect(page.locator("details:not([open]) > :not(summary)"), route).toHaveCount(0);
  }
});

test("a saved dark theme is there before the app has loaded, but not in an embed", async ({ page, site, open, press }) => {
  await open("/");
  await press("Dark");
  await page.route("**/*.wasm", () => {});
  for (const [route, theme] of [["/pi", "dark"], ["/pi?embed=1", "light"]]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#${route}`, { waitUntil: "domcontentloaded" });
    await expect(page.locator("#loading")).toBeVisible();
    expect(await page.locator("html").getAttribute("data-theme")).toBe(theme);
  }
});

test("the dark theme prints dark on white", async ({ page, open }) => {
  await open("/hummer?theme=dark");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  for (const words of ["main h1", ".felt .verdict"]) await expect(page.locator(words)).toHaveCSS("color", "rgb(38, 33, 28)");
});

test("the home page's two round cards have four symbols each", async ({ page, open }) => {
  await open("/");
  const drawn = (card) => [...card.querySelectorAll("path, circle:not([fill='#fff'], .ring)")].filter((symbol) => symbol.getBBox().width > 20).length;
  for (const card of [0, 1]) expect(await page.locator(".match > g").nth(card).evaluate(drawn)).toBe(4);
});

for (const [route, mend] of [
  ["/pi?digits=0", (page) => page.getByLabel("Digits", { exact: true }).fill("1000")],
  ["/pi?three=maybe", (page) => page.getByLabel("Count the leading 3").uncheck()],
  ["/pi?find=12x", (page) => page.getByLabel("Digits to find").fill("12")],
  ["/key?of=7", (page) => page.getByLabel("Of", { exact: true }).selectOption("account")],
  ["/hummer?n=53", (page) => page.getByLabel("Cards", { exact: true }).selectOption("6")],
  ["/hummer/solve?target=1u,1d", (page) => page.getByRole("textbox", { name: "Target" }).fill("1u 2u 3u 4u 5u 6u")],
  ["/esme/124?numbers=1", (page) => page.getByRole("button", { name: "Deal" }).tap()],
  ["/spot?pair=1,99", async (page) => Promise.all([await page.getByRole("button", { name: "Card 3:" }).tap(), page.getByRole("button", { name: "Card 4:" }).tap()])],
  ["/spot/make?symbols=99", (page) => page.getByLabel("Symbols per card").selectOption("3 (7 cards)")],
]) {
  test(`the message about ${route} goes when the value is mended`, async ({ page, open, id }) => {
    await open(route);
    await expect(id("error")).toContainText("The link’s");
    await mend(page);
    await expect(id("error")).toHaveCount(0);
  });
}

test("a menu opens on the value that is in force", async ({ page, open }) => {
  for (const [route, label, shown] of [["/hummer?n=7&xray=1", "Cards", "7"], ["/spot/plane", "Symbols per card", "8 (57 cards)"], ["/key", "Of", "amount"]]) {
    await open(route);
    await expect(page.getByLabel(label, { exact: true }).locator(":checked")).toHaveText(shown);
  }
});

// Routes, loading, failure, sizes and the policy.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deckOf, expect, test } from "./lib/fixtures.js";
import { ROUTES } from "./lib/samples.js";
import { ROOT } from "./lib/server.js";
import { sizes } from "./lib/sizes.js";

test("the home page leads to each demo, and Back and Forward work across both parts", async ({ page, open }) => {
  await open("/");
  const heading = page.getByRole("heading", { level: 1 });
  for (const [tile, title] of [["Esme", "five-card"], ["Hummer", "Cut and turn"], ["Spot It", "One symbol"], ["π", "digits of π"]]) {
    await page.locator(".tile", { hasText: tile }).tap();
    await expect(heading).toContainText(title);
    await page.goBack();
    await expect(heading).toContainText("mathematics");
  }
  await page.goForward();
  await expect(heading).toContainText("digits of π");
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
  ["/esme?hand=5C,9D", /two|2/],
  ["/esme?key=9", "key"],
  ["/hummer?n=53", "2 to 52"],
  ["/hummer/solve?target=1u,1d", /1/],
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

test("going back while the other part loads calls off the handover", async ({ page, open, id }) => {
  await open("/esme");
  const held = new Promise((resolve) => page.route("**/tables_bg*", resolve));
  await page.getByRole("link", { name: "Spot It" }).tap();
  await page.goBack();
  await id("pick-5C").tap();
  await (await held).continue();
  await page.waitForTimeout(1000);
  await expect(id("pick-5C")).toHaveAttribute("aria-pressed", "true");
});

test("a panic in the wasm shows a message and a way to restart", async ({ page, open, press, id, errors }) => {
  await open("/");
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

test("downloads are within their budgets", () => {
  for (const { name, kb, most } of sizes()) expect(kb, name).toBeLessThanOrEqual(most);
});

test("the reference lists every route and parameter", () => {
  const read = (path) => readFileSync(join(ROOT, path), "utf8");
  const parameters = [...read("src/ui/params.rs").matchAll(/(?:name: |&str = )"(\w+)"/g)].map((match) => match[1]);
  expect([ROUTES.length, parameters.length > 40]).toEqual([20, true]);
  const reference = read("docs/links.md");
  expect([...ROUTES, ...parameters].filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

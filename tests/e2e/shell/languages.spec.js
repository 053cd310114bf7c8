// Spanish, French and German, and a made-up language that shows what a translation would miss.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, expectData, shared, tapLater, test, unfold } from "../lib/fixtures.js";
import { inLongLanguage, plainWords } from "../lib/long-language.js";
import { ROUTES, STATES } from "../lib/samples.js";
import { clippedControls } from "../lib/seen.js";
import { DIST } from "../lib/server.js";

const speaks = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);
const withLanguage = (route, language) => `${route}${route.includes("?") ? "&" : "?"}lang=${language}`;
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** The languages' own names, what is typed the same in every language, what a link holds, and the browser's word for joining a list. */
const NOT_TRANSLATED = /^(English|Deutsch|[SML]{3}|[CDHS]{4}|nowhere|and)$/;

for (const route of [...ROUTES, ...STATES]) {
  test(`in a long language, ${route} has no stray English and clips nothing`, async ({ page, open }) => {
    await page.route("**/*_en-*.txt", async (asked) => asked.fulfill({ body: inLongLanguage(await (await asked.fetch()).text()) }));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(route);
    await unfold(page);
    expect((await page.evaluate(plainWords)).filter((word) => !NOT_TRANSLATED.test(word))).toEqual([]);
    for (const width of [320, 700, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await expect.poll(() => page.evaluate(clippedControls), { message: `at ${width}`, timeout: 3000 }).toEqual([]);
      await expect.poll(() => overflow(page), { message: `at ${width}`, timeout: 3000 }).toBe(0);
    }
  });
}

test("the check for stray English can fail", async ({ page, open }) => {
  await open("/");
  expect(await page.evaluate(plainWords)).toContain("mathematics");
});

for (const language of ["es", "fr", "de"]) {
  test(`every route opens in ${language} and fits 320 px, and no other language is fetched`, async ({ page, site, open }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for (const route of ROUTES) {
      await open(withLanguage(route, language));
      await unfold(page);
      await speaks(page, language);
      await expect(page.locator("main"), route).not.toContainText(/\{\$?[a-z-]+\}/);
      expect([await overflow(page), await page.evaluate(clippedControls)], route).toEqual([0, []]);
      const tops = await page.locator("header .demos a").evaluateAll((links) => links.map(({ offsetTop }) => offsetTop));
      expect(new Set(tops).size, route).toBe(route === "/lesson" ? 0 : 1);
    }
    expect(site.requests.filter((path) => /_[a-z]{2}-\w+\.txt/.test(path) && !path.includes(`_${language}-`))).toEqual([]);
  });
}

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the link comes first, then the saved choice, then the browser; and the switch keeps the page's work", async ({ page, open, id }) => {
    await open("/pi?digits=3000");
    await speaks(page, "de");
    await expect(page.locator(".verdict")).toContainText("3.000");
    await id("language").getByRole("combobox").selectOption("Français");
    await speaks(page, "fr");
    await expect(page.locator(".verdict")).toContainText(/3\s000/);
    await open("/esme?lang=es");
    await speaks(page, "es");
    await page.locator("header a[href*='/hummer']").tap();
    await id("deck").waitFor();
    await speaks(page, "es");
    await page.evaluate(() => (location.hash = "/teach"));
    await page.locator(".activity").first().waitFor();
    await unfold(page);
    await expect(page.locator("main")).toContainText(/principe des tiroirs/i);
    await page.goBack();
    await speaks(page, "es");
  });

  test("an unknown language is named, and the page goes on in the browser's", async ({ page, open, id }) => {
    await open("/?lang=xx");
    await expect(id("error")).toContainText(/xx.*en, es, fr oder de/);
    await speaks(page, "de");
  });
});

for (const [lang, typed, indices] of [
  ["fr", "valet de trèfle, Dame de COEUR et R♠ as de carreau", "V D R A"],
  ["de", "Kreuz-Bube Herzdame, Pik König und Karo Ass", "B D K A"],
  ["es", "jota de treboles, reina de corazones y K♠ as de diamantes", "J Q K A"],
]) {
  test(`cards are typed by their names in ${lang}, show its indices, and keep their codes`, async ({ page, open, id }) => {
    await open(`/esme/decode?lang=${lang}`);
    await page.locator("[data-part=entry] input").fill(typed);
    await expectData(id("shown").locator("[data-card]"), "card").toBe("JC QH KS AD");
    await expect(id("shown").locator("[data-card]")).toContainText(indices.split(" "));
    await expect(page).toHaveURL(/shown=JC,QH,KS,AD/);
  });
}

test("C is clubs in French too, and the page says so", async ({ page, open, id }) => {
  await open("/esme/decode?lang=fr");
  await expect(id("notice")).toHaveCount(0);
  await page.locator("[data-part=entry] input").fill("5C");
  await expect(id("notice")).toContainText("trèfle");
});

test("speech is in the page's language", async ({ page, open, id }) => {
  await page.addInitScript(() => {
    localStorage["parlour.esme.stage"] = "v=1&speak=1";
    speechSynthesis.speak = ({ lang, text }) => (window.said = `${lang} ${text}`);
  });
  await open("/esme/mind?lang=fr&shown=9D,AD,2C,TH");
  await id("reveal").tap();
  await expect.poll(() => page.evaluate(() => window.said)).toMatch(/^fr-FR .*cinq de trèfle/i);
});

test("a picture is found by its local name, and a shelf trick has local patter and the same proof", async ({ open, id }) => {
  await open("/spot/make?lang=es&art=words&words=picture:gato,b,c,d,e,f,g");
  await expect(id("made").locator("use[href='#picture-5']")).toHaveCount(3);
  await open("/trick/write?lang=de&name=baby-hummer");
  await expect(id("proof")).toHaveAttribute("data-state", "proved");
  await expect(id("script-text")).toHaveValue(/^title .*\ncards 4\nsay (?!Peek).*\nnote bottom\n/);
});

test("Share is in the page's language, and its link stays in it", async ({ page, open, id }) => {
  await open("/esme/how");
  await id("language").getByRole("combobox").selectOption("Deutsch");
  await speaks(page, "de");
  await tapLater(id("share"));
  expect(await shared(page, "Link")).toMatch(/lang=de$/);
});

test("an element follows the language of the page round it, or its own", async ({ page, host }) => {
  await host(`<div lang="es-MX"><parlour-demo page="pi"></parlour-demo></div><parlour-demo page="key" lang="fr"></parlour-demo><parlour-demo page="hummer"></parlour-demo>`);
  const frame = (at) => page.frameLocator(`iframe >> nth=${at}`);
  await page.locator("parlour-demo").last().scrollIntoViewIfNeeded();
  await expect(page.locator("iframe")).toHaveCount(3);
  for (const [at, language] of ["es", "fr", "en"].entries()) await speaks(frame(at), language);
  await page.evaluate(() => (document.documentElement.lang = "de"));
  await speaks(frame(2), "de");
  await page.evaluate(() => (document.documentElement.lang = "it"));
  await speaks(frame(2), "en");
  await expect(frame(2).getByTestId("error")).toHaveCount(0);
});

test("a language that cannot be fetched leaves the page in English, and can be tried again", async ({ page, site, open, errors }) => {
  site.refused = /_fr-/;
  await open("/hummer?lang=fr");
  await speaks(page, "en");
  await expect(page.locator("#setback")).toContainText("anglais");
  site.refused = undefined;
  await page.locator("#setback button").first().tap();
  await speaks(page, "fr");
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("with no signal, the banner about a failed change of language can be closed", async ({ page, context, open, id, errors }) => {
  await open("/esme");
  await context.setOffline(true);
  await page.evaluate(() => (location.hash = "/esme?lang=de"));
  await page.locator("#setback").getByRole("button", { name: "Schließen" }).tap();
  await expect(page.locator("#setback")).toBeHidden();
  await tapLater(id("pick-KS"));
  await expect(id("pick-KS")).toHaveAttribute("aria-pressed", "true");
  expect([...new Set(errors.splice(0))]).toEqual([expect.stringContaining("ERR_INTERNET_DISCONNECTED")]);
});

test("the single file has all four", async ({ page, id }) => {
  await page.goto(`${pathToFileURL(join(DIST, "parlour.html"))}#/teach`);
  for (const [name, term] of [["Español", /palomar/], ["Français", /tiroirs/], ["Deutsch", /Schubfach/], ["English", /pigeonhole principle/]]) {
    await id("language").getByRole("combobox").selectOption(name);
    await expect(id("language").getByRole("combobox").locator(":checked")).toHaveText(name);
    await unfold(page);
    await expect(page.locator("main")).toContainText(term);
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language that has been used works offline, on every page", async ({ page, site, open }) => {
    await open("/esme?lang=de");
    const kept = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url).join());
    await expect.poll(kept).toContain("manifest_de");
    expect(await kept()).not.toMatch(/_(es|fr)\b/);
    await site.close();
    await open("/teach?lang=de");
    await unfold(page);
    await expect(page.locator("main")).toContainText("Schubfach");
  });
});

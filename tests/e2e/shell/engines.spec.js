// Every route, and the main job of each demo, in the other two engines.
import { expect, test } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readPdf } from "../lib/pdf.js";
import { ROUTES } from "../lib/samples.js";
import { illustrated } from "../lib/seen.js";
import { DIST, serve } from "../lib/server.js";
import { drive, ENGINES } from "../lib/webdriver.js";

const id = (name) => `[data-testid="${name}"]`;

async function mainJobs({ goto, click, type, drag, data, run }, url) {
  await goto(`${url}#/esme`);
  for (const card of ["5C", "9D", "AD", "TH", "2C"]) await click(id(`pick-${card}`));
  await data(`${id("shown")} [data-card]`, "card").toMatch(/^(9D AD 2C TH|TH 2C 9D 5C)$/);

  await goto(`${url}#/hummer?n=4`);
  await data(`${id("deck")} [data-card]`, "card").toBe("1 2 3 4");
  await expect.poll(() => run(() => document.getAnimations().length), { timeout: 30_000 }).toBe(0);
  await drag(`${id("deck")} [data-card="1"]`, 240);
  await click(id("turn"));
  await data(`${id("deck")} [data-card]`, "card").toBe("3 2 4 1");

  await goto(`${url}#/spot/check?cards=`);
  await type(id("deck-text"), "sun cat dog\uE007sun eye key\uE007sun car ice\uE007cat eye car\uE007cat key ice\uE007dog eye ice");
  await data(id("verdict"), "cards").toBe("6");
  await data(`${id("missing")} [data-symbol]`, "symbol").toMatch(/^((dog|key|car) ?){3}$/);
  await expect.poll(() => run(() => document.querySelector(".missing use").getBBox().width)).toBeGreaterThan(100);

  await goto(`${url}#/spot/plane?symbols=3`);
  await expect.poll(() => run(illustrated, ".gallery svg, .plane button svg")).toBe(14);

  await click(".share");
  await run(() => void (document.querySelector("dialog[open] details").open = true));
  await expect.poll(() => run(() => document.querySelectorAll("dialog[open] :is(.qr svg, textarea)").length)).toBe(6);
  await expect.poll(() => run(() => document.querySelectorAll("dialog[open] [aria-busy=false]").length)).toBe(1);
  expect(await run(() => window.parlourFigures.ofFigure(document.querySelector("[data-figure]"), "")[0].size)).toBeGreaterThan(2000);
  await click("dialog button");
  await expect.poll(() => run(() => document.querySelectorAll("dialog[open]").length)).toBe(0);

  await goto(`${url}#/pi?digits=1000000&three=0`);
  await data("[data-digit]", "count").toBe("99959 99758 100026 100229 100230 100359 99548 99800 99985 100106");

  await goto(`${url}#/trick/write?name=gilbreath-suits`);
  await data(id("proof"), "state").toBe("proved");

  await goto(`${url}#/key`);
  await data("[data-key]", "value").toBe("170 127 49");
}

/** Runs in the page. */
function health() {
  const { lang, scrollWidth, clientWidth } = document.documentElement;
  const troubles = document.querySelectorAll("[data-testid=error], [aria-busy=true], :is(#failure, #setback):not([hidden])");
  return { lang, hasParts: Boolean(document.querySelector("main [data-part]")), troubles: [...troubles].map((each) => each.outerHTML.slice(0, 300)), overflow: scrollWidth - clientWidth };
}

async function everyRoute({ goto, run }, page, lang) {
  for (const route of ROUTES) {
    // The query makes each a fresh load.
    await goto(`${page}?${route}#${route}?lang=${lang}`);
    await expect.poll(() => run(health), route).toEqual({ lang, hasParts: true, troubles: [], overflow: 0 });
  }
}

/** Runs in the page. From now on, its transactions never end. */
function drawOutTransactions() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    const begun = transaction.apply(this, given);
    const readOn = () => (begun.objectStore("kept").count().onsuccess = readOn);
    window.isUnderWay = Boolean(readOn());
    return begun;
  };
}

/** Runs in the page. */
function takeATurn() {
  indexedDB.open("parlour").onsuccess = ({ target }) => {
    target.result.transaction("kept", "readwrite").oncomplete = () => (window.hadItsTurn = true);
  };
}

async function leavesPartWay({ goto, run }, url) {
  await goto(`${url}?left#/spot`);
  await run(drawOutTransactions);
  await run(() => void (location.hash = "/spot/make"));
  await expect.poll(() => run(() => window.isUnderWay)).toBe(true);
  await goto(`${url}?next#/spot/make`);
  await run(takeATurn);
  await expect.poll(() => run(() => window.hadItsTurn)).toBe(true);
}

/** Runs in the page. */
function addDarkSquares() {
  const [input, chosen] = [document.querySelector("[data-testid=images-file]"), new DataTransfer()];
  for (let shade = 0; shade < 7; shade++) {
    const square = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="rgb(${5 * shade},0,0)" d="M0 0h9v9H0z"/></svg>`;
    chosen.items.add(new File([square], `${shade}.svg`, { type: "image/svg+xml" }));
  }
  Object.assign(input, { files: chosen.files }).dispatchEvent(new Event("change", { bubbles: true }));
}

async function savesPdf({ goto, click, data, run }, url) {
  await goto(`${url}#/spot/make?art=images&mm=60&paper=letter&rules=0`);
  await data(id("images-file"), "testid").toBe("images-file");
  await run(addDarkSquares);
  await data(id("made"), "testid").toBe("made");
  await run(() => {
    window.parlourFiles.save = (name, parts) => Object.assign(new FileReader(), { onload: ({ target }) => (window.saved = target.result) }).readAsDataURL(new Blob(parts));
  });
  await click(id("save-pdf"));
  await expect.poll(() => run(() => Boolean(window.saved))).toBe(true);
  const path = test.info().outputPath("deck.pdf");
  writeFileSync(path, (await run(() => window.saved)).split(",")[1], "base64");
  const pages = readPdf(path);
  const measures = pages.map(({ size, cards, ruler }) => [size, cards.map(({ width }) => Math.round(width)), Math.round(ruler)]);
  expect(measures).toEqual([[[216, 279], Array(7).fill(60), 50]]);
  expect(pages[0].black / 21).toBeGreaterThan(100);
}

const CHECKS = {
  "the PDF is true to size, and has its images,": savesPdf,
  "each demo does its main job": mainJobs,
  "a page that is left while it reads saved work holds up no other": leavesPartWay,
  "every route opens": (browser, url) => everyRoute(browser, url, "en"),
  "every route of the single file opens, in French,": (browser) => everyRoute(browser, pathToFileURL(join(DIST, "parlour.html")), "fr"),
};

for (const [engine, name] of Object.keys(ENGINES).flatMap((engine) => Object.keys(CHECKS).map((name) => [engine, name]))) {
  test(`${name} in ${engine}`, async () => {
    test.skip(process.env.PARLOUR_SKIP?.includes(engine), `${engine} is not installed`);
    test.slow();
    const site = await serve();
    await drive(engine, (browser) => CHECKS[name](browser, site.url)).finally(site.close);
  });
}

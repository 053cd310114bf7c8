// The main job of each demo, in the other two engines.
import { expect, test } from "@playwright/test";
import { illustrated } from "./lib/seen.js";
import { serve } from "./lib/server.js";
import { drive, ENGINES } from "./lib/webdriver.js";

const id = (name) => `[data-testid="${name}"]`;

async function mainJobs({ goto, click, type, drag, data, run }, url) {
  await goto(`${url}#/esme`);
  for (const card of ["5C", "9D", "AD", "TH", "2C"]) await click(id(`pick-${card}`));
  await data(`${id("shown")} [data-card]`, "card").toMatch(/^(9D AD 2C TH|TH 2C 9D 5C)$/);

  await goto(`${url}#/hummer?n=4`);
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

for (const engine of Object.keys(ENGINES)) {
  test(`each demo does its main job in ${engine}`, async () => {
    test.skip(process.env.PARLOUR_SKIP?.includes(engine), `${engine} is not installed`);
    const site = await serve();
    await drive(engine, (browser) => mainJobs(browser, site.url)).finally(site.close);
  });
}

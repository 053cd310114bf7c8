// The stage, the mind-reader, anyone's convention, and the code to crack.
import { cardsIn, centre, expect, expectData, settle, shownCards, swipe, tapLater, test } from "../lib/fixtures.js";
import { CRACKING, fifth } from "../lib/samples.js";
import { brokenWords, clippedControls, outOfSight } from "../lib/seen.js";

const HAND = ["5C", "9D", "AD", "TH", "2C"];
const CHECKIO = "LSM,LMS,MSL,MLS,SML,SLM";

async function tapIn(id, cards) {
  for (const card of cards) await id(`pick-${card}`).tap();
}

const onward = (page, id = "next") => tapLater(page.getByTestId(id));

/** All that can be read or heard. */
const everyWord = (page) =>
  page.evaluate(() => [document.title, ...[...document.querySelectorAll("#app, #announcer, #print")].map((area) => area.textContent), ...[...document.querySelectorAll("#app [aria-label]")].map((each) => each.ariaLabel), ...(window.said ?? [])].join(" "));

for (const [width, height] of [[320, 568], [430, 932], [568, 320], [932, 430]]) {
  test(`at ${width}×${height} the stage leads from the draw to the reveal, in sight, and gives nothing away`, async ({ page, open, id }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => {
      localStorage["parlour.esme.stage"] = "v=1&speak=1";
      speechSynthesis.speak = ({ text }) => (window.said ??= []).push(text);
    });
    await open("/esme");
    await id("stage").tap();
    const look = async () => {
      await page.locator(".speech").waitFor();
      await page.emulateMedia({ reducedMotion: "reduce" });
      await settle(page);
      for (const faults of [outOfSight, clippedControls, brokenWords]) expect(await page.evaluate(faults)).toEqual([]);
      expect(await everyWord(page)).not.toMatch(/\bkey|order|code|convention|decode|\bhow\b|practi[sc]e/i);
      await expect(page.locator("#app a, #app nav")).toHaveCount(0);
    };
    await look();
    const boxes = await page.locator(".picker button").evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()));
    const rows = [...new Set(boxes.map(({ top }) => top))].map((top) => boxes.filter((box) => box.top === top));
    expect(new Set(rows.map((row) => `${Math.round(row[0].left)} ${Math.round(row.at(-1).right)}`)).size).toBe(1);
    expect(Math.min(...boxes.flatMap((box) => [box.width, box.height]))).toBeGreaterThan(43);
    await page.waitForTimeout(420);
    await tapIn(id, HAND.slice(0, 1));
    expect(await page.locator(".picker button").first().evaluate((button) => button.getBoundingClientRect().top)).toBe(boxes[0].top);
    await tapIn(id, HAND.slice(1));
    await look();
    await onward(page);
    await look();
    const hidden = await id("hidden").getAttribute("data-card");
    const name = await id("hidden").getAttribute("aria-label");
    for (const line of ["Lay the other four", "Magician"]) {
      await onward(page);
      await expect(page.locator(".speech")).toContainText(line);
      await look();
      expect(fifth(await cardsIn(id("shown")))).toBe(hidden);
      expect(`${await page.locator("#app").innerHTML()} ${page.url()} ${await everyWord(page)}`).not.toMatch(new RegExp(`"${hidden}"|${name}|hand=`));
    }
    await onward(page);
    await look();
    await expectData(id("hidden"), "card").toBe(hidden);
    expect(await page.evaluate(() => window.said.at(-1))).toBe(`The ${name}!`);
  });
}

test("a wrong card is changed at the check, a double tap skips no step, and only a hold leaves", async ({ page, open, id }) => {
  await open("/esme/how");
  await page.evaluate(() => (location.hash = "/esme?stage=1&hand=5C,9D,AD,TH,KS"));
  await page.getByRole("button", { name: "Change: king of spades" }).tap();
  await page.waitForTimeout(420);
  await tapIn(id, ["2C"]);
  await page.waitForTimeout(420);
  const { x, y } = await centre(id("next"));
  await page.mouse.dblclick(x, y);
  await expect(page.locator(".speech")).toContainText("Keep it hidden");
  await id("leave").tap();
  await page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", resolve), history.back())).then(() => {}));
  await expect(page.locator(".speech")).toContainText("Keep it hidden");
  await expect(page).toHaveTitle("Esme");
  await id("leave").click({ delay: 1100 });
  await expect(page.getByRole("link", { name: "Watch" })).toBeVisible();
});

test("a moving key goes on a place with each hand, and back with Undo", async ({ page, open, id, press }) => {
  await open(`/esme?key=moving&round=4&code=${CHECKIO}`);
  await expect(page.locator(".convention")).toContainText("CheckiO");
  for (const [keyAt, hand] of [[3, ["AS", "3S", "4H", "5D", "6C"]], [0, ["KH", "4H", "4S", "9D", "2C"]]]) {
    await tapIn(id, hand);
    const shown = await cardsIn(id("shown"));
    expect([shown[keyAt], fifth(shown, keyAt, CHECKIO)]).toEqual(hand.slice(0, 2));
    await press("New hand");
    await press("Undo");
    await shownCards(page).toBe(shown.join(" "));
    await press("New hand");
    await page.waitForTimeout(420);
  }
  await expect(page).toHaveURL(/round=6/);
});

test("every lesson follows the table and the round", async ({ page, open, id }) => {
  const checkio = `key=moving&round=2&code=${CHECKIO}`;
  await open(`/esme/decode?shown=QS,7D,JC,KH&${checkio}`);
  await expectData(id("hidden"), "card").toBe("TD");
  await expect(page.locator(".orders [aria-current]")).toHaveText("MSL +3");
  await expect(page.locator(".orders > div").first()).toHaveText("LSM +1");
  await page.getByRole("link", { name: "Why", exact: true }).tap();
  await expect(page.locator("[data-part=showing]")).toContainText("this round it goes second");
  await open(`/esme/practice?seed=3&hands=4&${checkio}`);
  for (const keyAt of [1, 2, 3, 0]) {
    await page.waitForTimeout(420);
    await tapIn(id, [fifth(await cardsIn(id("shown")), keyAt, CHECKIO)]);
    await page.getByRole("button", { name: "Next hand" }).press("Space");
  }
  await open((await id("hand-in").inputValue()).split("#")[1]);
  await expect(id("result")).toHaveText("4 of 4 right.");
});

test("the table is set by finger and by keyboard, is remembered, and is on the crib", async ({ page, open }) => {
  await open("/esme?key=1");
  await page.locator(".convention").tap();
  await page.locator("summary", { hasText: "Custom" }).tap();
  const row = page.locator("[data-order=SLM]");
  await page.getByTestId("code-table").scrollIntoViewIfNeeded();
  await swipe(page, await centre(row.locator(".grip")), 0, 48);
  await expect(row).toHaveAccessibleName("SLM means 3");
  await row.press("ArrowDown");
  await expect(row).toBeFocused();
  await expect(page.locator(".crib div")).toHaveText("SML+1MSL+2MLS+3SLM+4LSM+5LMS+6");
  await open("/esme/decode?shown=2C,3H,9H,5H");
  await expect(page.locator(".convention")).toContainText("POJ");
  await expectData(page.getByTestId("hidden"), "card").toBe("6C");
});

test("the mind-reader names the colour, the suit and the card, and is clouded by four that fit no hand", async ({ page, open, id, press }) => {
  await open("/esme/mind?stage=1");
  await tapIn(id, ["AC", "3C", "2C", "4D"]);
  await onward(page, "reveal");
  await expect(id("error")).toContainText("fog");
  await press("Try again");
  await page.waitForTimeout(420);
  await tapIn(id, ["9D", "AD", "2C", "TH"]);
  await onward(page, "reveal");
  for (const thought of ["It is black", "one of the clubs"]) {
    await page.locator(".speech", { hasText: thought }).waitFor();
    await expect(id("hidden")).toHaveCount(0);
  }
  await expectData(id("hidden"), "card").toBe("5C");
});

test("the code is cracked from the table alone, and the teacher's page marks it", async ({ page, site, open, id }) => {
  await open("/esme/crack?seed=1");
  await id("experiment").tap();
  await page.waitForTimeout(420);
  await tapIn(id, ["AS", "2S", "3H", "4D", "5C"]);
  await expect(page.locator("tr.own")).toBeInViewport();
  await tapLater(id("deal"));
  await expect(id("examples").locator("tbody tr")).toHaveCount(10);
  const rows = await id("examples").locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.querySelectorAll("[data-card]")].map((card) => card.dataset.card)));
  const rules = [0, 1, 2, 3].flatMap((keyAt) => [[keyAt], [keyAt, "LMS,LSM,MLS,MSL,SLM,SML"]]);
  const fitting = rules.filter((rule) => rows.every((row) => fifth(row.slice(0, 4), ...rule) === row[4]));
  expect(fitting).toHaveLength(1);
  const guesses = [];
  for (let streak = 1; streak <= 5; streak++) {
    guesses.push(fifth(await cardsIn(id("shown")), ...fitting[0]));
    await page.locator(`[data-suit=${guesses.at(-1)[1]}]`).tap();
    await page.waitForTimeout(420);
    await id(`pick-${guesses.at(-1)}`).dblclick();
    await expectData(id("streak"), "count").toBe(`${streak}`);
    await page.reload();
    await id("streak").waitFor();
  }
  expect(guesses.join()).toBe(CRACKING);
  await expect(page.locator("[data-part=rule] .crib")).toContainText("is the key");
  const link = await id("hand-in").inputValue();
  await open("/teach");
  await id("class-text").fill(`Ann ${link}\nBo ${site.url}#/esme/crack?seed=2&plays=${CRACKING}`);
  await expect(id("marks").locator("td:nth-child(2)")).toHaveText(["Cracked in 5 guesses, with no hints.", "The code is not cracked."]);
});

test("hints ring their evidence and add groupings, and none is given while answers are held back", async ({ page, open, id }) => {
  await open("/esme/crack?seed=1&level=hard");
  for (const ringed of [4, 4, 6]) {
    await id("hint").press("Space");
    await expect(page.locator(".ringed")).toHaveCount(ringed);
  }
  await page.getByLabel("Group by").selectOption("Steps");
  await expect(id("examples").locator("tbody:has(.ringed)")).toHaveCount(1);
  await page.getByLabel("Group by").selectOption("Nothing");
  await page.getByRole("button", { name: "Hidden" }).tap();
  const suits = (await cardsIn(id("examples").locator("td:nth-child(6)"))).map((card) => card[1]);
  expect(suits).toEqual(suits.toSorted());
  await open("/esme/crack?seed=1&plays=h,AS&hide=answers");
  await expect(page.locator(".verdict")).toContainText("Not this time");
  await expect(page.locator(".ringed")).toHaveCount(0);
  await expect(id("examples").locator("[data-number='9'] [data-card]")).toHaveCount(4);
});

test("the 124 page works out order 17", async ({ open, id }) => {
  await open("/esme/124");
  await expect(id("numbering")).toHaveText("2 × 6 + 2 × 2 + 1 = 17");
});

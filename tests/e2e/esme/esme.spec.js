import { centre, expect, expectData, shownCards, test } from "../lib/fixtures.js";

const HAND = ["5C", "9D", "AD", "TH", "2C"];
const tapAll = async (id, cards) => {
  for (const card of cards) await id(`pick-${card}`).tap();
};
const cardsIn = (locator) => locator.locator("[data-card]").evaluateAll((all) => all.map((card) => card.dataset.card));

test("five taps give four cards, and nothing gives the fifth away until it is held for", async ({ page, open, id, press }) => {
  await open("/esme");
  await tapAll(id, ["KS", "KS", ...HAND]);
  await shownCards(page).toMatch(/^(9D AD 2C TH|TH 2C 9D 5C)$/);
  const [hidden, name] = (await cardsIn(id("shown"))).includes("5C") ? ["AD", "ace of diamonds"] : ["5C", "five of clubs"];
  expect((await page.locator("#app, #announcer").evaluateAll((all) => all.map((each) => each.innerHTML).join())) + page.url().split("#")[1]).not.toMatch(new RegExp(`\\b${hidden}\\b|${name}`));
  await page.clock.install();
  await press("Hold to reveal");
  await page.clock.runFor(1000);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const { x, y } = await centre(page.getByRole("button", { name: "Hold to reveal" }));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expectData(page.locator("dialog [data-card]"), "card").toBe(hidden);
  await page.mouse.up();
  await page.keyboard.press("Escape");
  await press("New hand");
  await expect(page.locator(".picker [aria-pressed=false]")).toHaveCount(52);
});

test("both valid pairs come up, and a linked hand leaves the address", async ({ page, open, id }) => {
  const seen = new Set();
  for (let seed = 0; seed < 6; seed++) {
    await open(`/esme?hand=${HAND}&seed=${seed}`);
    seen.add((await cardsIn(id("shown"))).join(" "));
  }
  expect([...seen].sort()).toEqual(["9D AD 2C TH", "TH 2C 9D 5C"]);
  expect(page.url()).not.toContain("hand");
});

for (const [width, height] of [[320, 568], [568, 320], [390, 844]]) {
  test(`the stage needs no scrolling at ${width}×${height}`, async ({ page, open, id }) => {
    await page.setViewportSize({ width, height });
    await open("/esme");
    const outside = () => page.locator(".stage :is(button, .card):visible").evaluateAll((all) => all.map((each) => each.getBoundingClientRect()).filter((box) => box.bottom > innerHeight || box.right > innerWidth).length);
    expect(await outside()).toBe(0);
    await tapAll(id, HAND);
    await expect(id("shown")).toBeVisible();
    expect(await outside()).toBe(0);
  });
}

test("typed cards are read as people type them, and a slip is named and kept", async ({ page, open, id, press }) => {
  await open("/esme");
  await press("Type");
  const field = page.getByRole("textbox");
  await field.fill("5c 9d qx 10H 2c");
  await field.press("Enter");
  await expect(id("error")).toContainText("qx");
  await expect(field).toHaveValue("5c 9d qx 10H 2c");
  await field.fill("5♣️; nine of diamonds / AD, 10H 2c");
  await field.press("Enter");
  await shownCards(page).toMatch(/^(9D AD 2C TH|TH 2C 9D 5C)$/);
});

test("cards can be shown one at a time and spoken, with the screen kept awake", async ({ page, open, id, press }) => {
  await page.addInitScript(() => {
    window.calls = [];
    speechSynthesis.speak = ({ text }) => window.calls.push(text);
    if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => (window.calls.push(kind), { release() {} });
  });
  await open(`/esme?hand=${HAND}`);
  const shown = await cardsIn(id("shown"));
  await press("Speak");
  await press("One at a time");
  for (const card of shown) {
    await expectData(page.locator("dialog [data-card]"), "card").toBe(card);
    await press(card === shown.at(-1) ? "Done" : "Next");
  }
  expect(await page.evaluate(() => window.calls)).toEqual(expect.arrayContaining(["screen", "ten of hearts"]));
});

for (const [query, hidden] of [
  ["shown=9D,AD,2C,TH", "5C"],
  ["shown=TH,2C,9D,5C", "AD"],
  ["shown=QD,7S,JS,8D&order=suit", "2S"],
  ["shown=QD,7S,JS,8D", "3S"],
  ["shown=TH,QS,JD,9D&key=1", "3H"],
]) {
  test(`${query} decodes to ${hidden}`, async ({ open, id }) => {
    await open(`/esme/decode?${query}`);
    await expect(id("hidden")).toHaveAttribute("data-card", hidden);
  });
}

test("an order that cannot occur is refused", async ({ open, id }) => {
  await open("/esme/decode?shown=3C,4D,2C,5H");
  await expect(id("error")).toContainText("3♣");
  await expect(id("hidden")).toHaveCount(0);
});

test("a convention is remembered, a link's is for that visit, and an embed reads none", async ({ page, open, press }) => {
  const named = page.locator(".convention b");
  await open("/esme");
  await named.tap();
  await press("Textbook");
  for (const [route, name] of [["/esme?order=suit", "Esme’s J version"], ["/esme?embed=1", "Esme"], ["/esme/how", "Textbook"]]) {
    await open(route);
    await expect(named).toHaveText(name);
  }
  await press("Share");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/key=1/);
  await page.keyboard.press("Escape");
  await page.locator(".convention").tap();
  await page.pdf();
  await expect(page.locator("#print .crib")).toContainText("Textbook");
});

test("records in format 1 open", async ({ page, open }) => {
  await open("/");
  await page.evaluate(() => {
    localStorage["parlour.esme.convention"] = "v=1&key=1&order=rank&suits=CDHS&ace=low";
    localStorage["parlour.esme.magician"] = "v=1&streak=3&best=7&fastest=4200";
    localStorage["parlour.spot.best"] = "v=1&8=21500";
  });
  await open("/esme/practice");
  await expect(page.locator("main")).toContainText(/Streak 3.*Best streak 7.*Fastest 4.2 s.*Textbook/s);
  await open("/spot/play");
  await expect(page.locator("main")).toContainText("Best 21.5 s");
});

for (const [fault, script] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get: () => decodeURI("%") })],
  ["full", () => (Storage.prototype.setItem = () => decodeURI("%"))],
  ["corrupt", () => (Storage.prototype.getItem = () => "v=1&key=%ff&speak=-&\u0000")],
]) {
  test(`${fault} storage does not stop a performance`, async ({ page, open, id, press }) => {
    await page.addInitScript(script);
    await open("/esme");
    await page.locator(".convention").tap();
    await press("Textbook");
    await press("Close");
    await tapAll(id, HAND);
    await shownCards(page).toMatch(/^(2C 9D AD TH|9D TH 2C 5C)$/);
  });
}

test("practice marks a right answer, diagnoses a wrong one, and repeats for a seed", async ({ page, open, id }) => {
  await open("/esme/practice?seed=7");
  const shown = await cardsIn(id("shown"));
  await open(`/esme/decode?shown=${shown}`);
  const hidden = await id("hidden").getAttribute("data-card");
  await open("/esme/practice?seed=7");
  await id(`pick-${hidden}`).tap();
  await expect(page.locator("main")).toContainText(/Right!.*Streak 1/s);
  await open("/esme/practice?seed=7");
  await id(`pick-${shown.find((card) => card[1] !== hidden[1])}`).tap();
  await expect(page.locator("main")).toContainText(/Wrong key card.*Streak 0.*Best streak 1/s);
});

test("the 124-card version decodes what it encodes", async ({ page, open }) => {
  await open("/esme/124?numbers=0,1,2,3,123");
  await expect(page.locator("main")).toContainText("The hidden card is 123.");
});

test("a stray tap after the last card keeps the hand, and the focus comes back", async ({ page, open, id, press }) => {
  await open("/esme?hand=5C,9D,AD,TH,2C");
  for (const name of ["One at a time", "Next", "Next", "Next"]) await press(name);
  const { x, y } = await centre(page.getByRole("button", { name: "Done" }));
  await page.touchscreen.tap(x, y);
  await expect(page.getByRole("button", { name: "One at a time" })).toBeFocused();
  await page.touchscreen.tap(x, y);
  await expect(id("shown").locator("[data-card]")).toHaveCount(4);
});

test("the next hand puts the focus on the cards", async ({ page, open, id }) => {
  await open("/esme/practice?seed=1");
  await id("pick-AC").press("Enter");
  await expect(page.getByRole("button", { name: "Next hand" })).toBeFocused();
  // Another key in between shows that the second Enter is meant.
  await page.keyboard.press("Shift");
  await page.keyboard.press("Enter");
  await expect(id("pick-AC")).toBeFocused();
});

test("the explanation prints as itself", async ({ page, open, press }) => {
  await open("/esme/how");
  await press("Share");
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Take the short way round" })).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a picker button's name holds what it shows", async ({ open, id }) => {
  await open("/esme");
  await expect(id("pick-2C")).toHaveAccessibleName("2 of clubs");
  await expect(id("pick-KH")).toHaveAccessibleName("K, king of hearts");
});

test("one step is not called steps", async ({ page, open }) => {
  await open("/esme/decode?shown=3D,4D,9C,5D");
  await expect(page.locator(".clock svg")).toHaveAccessibleName("A clock of thirteen ranks: 1 step leads from nine to ten");
});

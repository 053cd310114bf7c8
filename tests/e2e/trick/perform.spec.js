// Performing a trick: on the screen, with real cards, and by yourself.
import { cardsIn, expect, expectData, tapLater, test } from "../lib/fixtures.js";

const playing = (script) => `/trick/play?script=${encodeURIComponent(script)}`;
const answer = (page, code) => page.locator(`[data-answer="${code}"]`);
/** Presses without a pointer, so that the guard against double taps does not slow a long trick. */
const take = (button) => button.evaluate((each) => each.click());
const PHONE = { width: 390, height: 720 };

test.use({ reducedMotion: "reduce" });

test("every trick on the shelf plays to its ending, with the next step always in view", async ({ page, open, id }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  await open("/trick");
  const names = await page.locator(".shelf [data-name]").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.name));
  expect(new Set(names).size).toBeGreaterThanOrEqual(25);
  for (const name of names) {
    await open(`/trick/play?name=${name}&seed=1`);
    const lowest = await page.evaluate(async () => {
      const find = (id) => document.querySelector(`[data-testid=${id}]`);
      let lowest = 0;
      while (!find("choose").disabled) {
        lowest = Math.max(lowest, document.querySelector(".prompts").getBoundingClientRect().bottom);
        (find("next") ?? find("choose")).click();
        await new Promise(requestAnimationFrame);
      }
      return lowest;
    });
    expect(lowest, name).toBeLessThanOrEqual(PHONE.height);
    await expect(name === "kruskal" ? page.locator(".held-up") : page.locator("[data-holds=true]"), name).toBeVisible();
    await expect(id("how")).toHaveText("How did she know?");
  }
});

test("a card that is only thought of is found from taps on the piles, after a reload too", async ({ page, open, id }) => {
  await open("/trick/play?name=twenty-one");
  await expect(id("how")).toHaveCount(0);
  await expect(id("deck").locator("[data-face=up]")).toHaveCount(21);
  const thought = (await cardsIn(id("deck")))[16];
  expect(thought).toMatch(/^[A2-9TJQK][CDHS]$/);
  await tapLater(id("next"));
  await tapLater(id("next"));
  for (let deal = 0; deal < 3; deal++) {
    await expect(id("question")).toContainText("Which pile has your card?");
    await expect(page.locator(".marked")).toHaveCount(0);
    await expect(page).toHaveURL(new RegExp(`run=\\d+(,3){${deal}}(&|$)`));
    if (deal === 1) await page.reload();
    await tapLater(id("piles").locator(`.patch:has([data-card="${thought}"])`));
  }
  await tapLater(id("reveal"));
  await expect.poll(() => cardsIn(id("revealed"))).toEqual([thought]);
  await expect(id("outcome")).toContainText("You thought of the");
  await id("how").tap();
  await expectData(id("proof"), "state").toBe("proved");
  await expect(page.locator(".journey polyline").first()).toBeAttached();
});

test("answers that no card fits are told in character, and Back asks again", async ({ page, open, id, press }) => {
  await open(playing("cards 4\nnote any\npiles 2 noted 1\npiles 4 noted 1\nclaim noted at top"));
  for (const step of [id("next"), id("next"), answer(page, 1), id("next"), answer(page, 4)]) await tapLater(step);
  await expect(id("no-fit")).toContainText("I can see no card like that");
  await press("Back");
  await tapLater(answer(page, 2));
  await tapLater(id("reveal"));
  await expectData(id("outcome"), "holds").toBe("true");
});

test("a number that is thought of is worked out, and a card is answered on the picker", async ({ page, open, id }) => {
  await open(playing("cards AS 2H\npick n 1..15\nask n mod 3\nask n mod 5\nreveal n\nask bottom\nreveal top"));
  for (const step of [id("next"), answer(page, 2), answer(page, 1), id("reveal")]) await tapLater(step);
  await expect(page.getByText("I see it: 11.")).toBeVisible();
  await tapLater(id("pick-2H"));
  await tapLater(id("reveal"));
  await expect.poll(() => cardsIn(id("revealed"))).toEqual(["AS"]);
});

test("52 cards and five piles fit 320 px", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(`${playing("cards deck\ndeal 30 to a b c d e")}&run=30`);
  await expect(id("piles").locator("[data-card]")).toHaveCount(52);
  const table = await id("piles").boundingBox();
  const boxes = await id("piles").locator(".slot > i").evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
  expect(boxes.filter(({ left, right, top, bottom }) => left < 0 || right > 320 || top < table.y || bottom > table.y + table.height)).toEqual([]);
  expect(await cardsIn(id("piles").locator("[data-pile=e]"))).toEqual(["4H", "QD", "7D", "2D", "TC", "5C"]);
});

test("with real cards, five colours name five cards, aloud and with the screen awake", async ({ page, open, id, press }) => {
  await page.addInitScript(() => {
    window.said = [];
    speechSynthesis.speak = ({ text }) => text && window.said.push(text);
    Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (window.isAwake = { release() {} }) } });
  });
  await open("/trick/play?name=five-colours&real=1");
  expect((await cardsIn(id("setup"))).slice(0, 3)).toEqual(["8C", "AC", "2C"]);
  await press("Speak");
  await tapLater(id("next"));
  await expect(id("setup")).toHaveCount(0);
  await expect(id("instruction")).toHaveText("Cut the cards wherever you like, and complete the cut.");
  await tapLater(id("next"));
  for (const colour of ["black", "black", "black"]) await take(answer(page, colour));
  await press("Undo");
  for (const colour of ["red", "black", "red"]) await take(answer(page, colour));
  await tapLater(id("next"));
  await expect.poll(() => cardsIn(id("revealed"))).toEqual(["5C", "3S", "6D", "4S", "AH"]);
  const [said, isAwake] = await page.evaluate(() => [window.said, Boolean(window.isAwake)]);
  expect([said[0].slice(0, 11), said.at(-1).slice(0, 23), isAwake]).toEqual(["Five of you", "I see it: five of clubs", true]);
  await page.reload();
  await expect(id("revealed").locator("[data-card]")).toHaveCount(5);
});

/** Follows the phone's words alone, on a deck of its own, until there is a card to turn over. */
async function follow(page, deck, number) {
  let [piles, thought] = [{}, undefined];
  const deal = (names) => {
    piles = Object.fromEntries(names.map((name) => [name, []]));
    deck.splice(0).forEach((card, at) => piles[names[at % names.length]].unshift(card));
  };
  const weave = (first) => deck.splice(0, deck.length, ...deck.map((_, at) => deck[(at >> 1) + (at % 2 === first ? 0 : deck.length / 2)]));
  const names = (words) => words.match(/left|middle|right|\d/g);
  const meanings = [
    [/think of one/, () => (thought = deck[5])],
    [/Look at the top card/, () => (thought = deck[0])],
    [/into (\d) piles/, ([, count]) => deal(["1", "2", "3"].slice(0, count))],
    [/Deal all the cards onto the piles (.*?), one at/, ([, list]) => deal(names(list))],
    [/in this order from the top: (.*?)\./, ([, list]) => deck.unshift(...names(list).flatMap((name) => piles[name]))],
    [/Turn the whole packet over/, () => deck.reverse()],
    [/top card stays on top/, () => weave(0)],
    [/top card becomes second/, () => weave(1)],
  ];
  for (;;) {
    const words = (await page.locator(".telling").textContent()) + (await page.getByTestId("question").allTextContents());
    const [, position] = /Turn over the card at position (\d+)/.exec(words) ?? [];
    if (position) return [deck[position - 1], thought, Number(position)];
    for (const [phrase, act] of meanings) if (phrase.test(words)) act(phrase.exec(words));
    const told = /Which pile/.test(words) ? Object.keys(piles).find((name) => piles[name].includes(thought)) : /What is your number/.test(words) && number;
    await take(told ? answer(page, told) : page.getByTestId("next"));
  }
}

for (const [name, size, position] of [["twenty-one", 21, 11], ["any-position", 27, 20], ["binary-faros", 52, 37]]) {
  test(`${name} can be followed with real cards by the words alone`, async ({ page, open }) => {
    await open(`/trick/play?name=${name}&real=1`);
    const [found, thought, at] = await follow(page, [...Array(size).keys()], position);
    expect([found, at]).toEqual([thought, position]);
  });
}

test("with real cards, a double tap neither passes a step nor answers twice", async ({ page, open, id }) => {
  await open("/trick/play?name=five-colours&real=1");
  await id("next").tap();
  await page.waitForTimeout(420);
  await id("next").tap();
  await page.waitForTimeout(420);
  await answer(page, "red").dblclick();
  await expect(id("question")).toContainText("2 of 5");
  await open("/trick/play?name=baby-hummer&real=1");
  await tapLater(id("next"));
  await page.waitForTimeout(420);
  await id("next").dblclick();
  await expect(id("instruction")).toContainText("Move the top card to the bottom");
});

test("with real cards, long sums wait in a fold behind the patter that explains them", async ({ page, open, id }) => {
  await open("/trick/play?name=kruskal&real=1");
  while (await id("next").count()) {
    await expect(page.locator(".telling").getByText(/^Let /).filter({ visible: true })).toHaveCount(0);
    await take(id("next"));
  }
  await expect(id("patter")).toContainText("Did we stop on the same card?");
});

test("a prediction is made in the set-up, and is not told to the spectator", async ({ page, open, id }) => {
  await open("/trick/play?name=clock&real=1");
  await expect(page.locator(".telling")).toContainText("Secretly look at the card at position 13");
  await tapLater(id("next"));
  await expect(id("instruction")).toHaveText("The magician lays the written prediction on the table, face down.");
});

test("a rehearsal tells where you slipped, and the crib is one page with its table", async ({ page, open, id }) => {
  await open("/trick/learn?name=same-suit&seed=2");
  await expect(id("crib-table").locator("dt")).toHaveCount(52);
  const option = (name) => tapLater(id("rehearsal").getByRole("button", { name }));
  await option(/share a suit/);
  await expect(id("rehearsal")).toContainText("You slipped at step 1. It should have been: Cut the cards");
  await option(/share a suit/);
  const [, groups] = /groups ([\d, ]+)/.exec(await id("rehearsal").textContent());
  const [first, second] = await cardsIn(id("crib-table").locator("div", { has: page.getByText(groups.replaceAll(",", ""), { exact: true }) }));
  const label = (code) => code === "joker" ? code : code[0].replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(code[1])];
  await option(`${label(first)}, ${label(second)}`);
  await expect(id("rehearsal")).toContainText("That is the end, with one slip.");
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page$/gm)).toHaveLength(1);
});

test("without answers, a performance offers no secret, and Learn no crib", async ({ page, open, id }) => {
  await open("/trick/play?name=monge&run=n,n,n,n,n&hide=answers");
  await expectData(id("outcome"), "holds").toBe("true");
  await expect(page.getByText(/How did she know|Learn to perform|X-ray/)).toHaveCount(0);
  await open("/trick/learn?name=five-colours&hide=answers");
  await expect(id("setup")).toBeVisible();
  await expect(id("crib-table")).toHaveCount(0);
});

test("the shuffling table counts shuffles, undoes them backwards, and opens them as a script", async ({ page, open, id, press }) => {
  await open("/trick/table?n=8");
  await press("Faro out");
  expect((await cardsIn(id("deck"))).join("")).toBe("15263748");
  await expect(id("period")).toHaveText("Faro out: 3 in a row bring the order back.");
  for (const name of ["Milk", "Milk, backwards", "Faro out", "Faro out"]) await tapLater(page.getByRole("button", { name, exact: true }));
  await expect(page).toHaveURL(/shuffles=out,milk,-milk,out,out/);
  await page.reload();
  await expect(id("shuffles")).toHaveText("5 shuffles so far. The order is back!");
  await page.getByRole("link", { name: "Open it as a script" }).tap();
  await expect(id("script-text")).toHaveValue("cards 8\nfaro out\nmilk\nmilk backwards\nrepeat 2\n  faro out\nend\nclaim as dealt\n");
  await expectData(id("proof"), "state").toBe("proved");
  await open("/trick/table?n=7&shuffles=in");
  await expect(id("error")).toContainText("A faro needs an even number");
});

// Writing a script: its faults, its completions, its piles, and what the prover says of it.
import { cardsIn, expect, expectData, tapLater, test, unfold } from "../lib/fixtures.js";
import { shelfScript } from "../lib/samples.js";

const writing = (script) => `/trick/write?script=${encodeURIComponent(script)}`;

test("every fault is marked where it is, with a hint", async ({ page, open, id }) => {
  await open(writing("cards 8\r\npick any\r\ndeal 3 too left\r\nsay Fine.\r\nclaim top"));
  await expect(page.locator(".coloured .fault")).toHaveText(["any", "too", "top"]);
  await expect(id("error")).toContainText(/Line 2.*“pick n 1..10”.*Line 3.*mean “to”.*Line 5.*is a card/s);
});

test("the coloured copy wraps as the text does", async ({ page, open, id }) => {
  await open(writing(`cards deck\n${`say ${"Watch  very closely, 🃏 and\tdo not blink. ".repeat(5)}${"x".repeat(90)}\n`.repeat(6)}cut 1`));
  const overflow = () => id("script-text").evaluate((area) => [area.scrollWidth - area.clientWidth, area.scrollHeight - area.clientHeight]);
  expect(await overflow()).toEqual([0, 0]);
  const last = await page.locator(".coloured [data-line='8']").boundingBox();
  await page.mouse.wheel(0, last.y - 400);
  await expect(page.locator(".coloured [data-line='8']")).toBeInViewport();
  await page.locator(".coloured [data-line='7']").click({ force: true, position: { x: 60, y: (await page.locator(".coloured [data-line='7']").boundingBox()).height - 10 } });
  await expect(page.locator(".coloured .current")).toHaveAttribute("data-line", "7");
});

test("completions are taken by a tap or by keys, and Enter alone starts a line", async ({ page, open, id }) => {
  await open(writing("cards 8\ndeal 4 to left right\n"));
  await id("script-text").press("Control+End");
  await page.keyboard.type("ga");
  await expect(page.getByRole("option", { name: /^gather/ })).toContainText("Picks piles up");
  await page.getByRole("option", { name: /^gather/ }).tap();
  await page.keyboard.type("l");
  await page.keyboard.press("Tab");
  await page.keyboard.type("r");
  for (const key of ["ArrowDown", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(id("script-text")).toHaveValue("cards 8\ndeal 4 to left right\ngather left right \n");
  await expect(id("script-text")).toBeFocused();
  await expect(page.getByRole("listbox")).toHaveCount(0);
});

test("the preview has every pile, and the marked statement is explained", async ({ page, open, id }) => {
  await open(writing("cards AS joker 3H 3H\ndeal 3 to left right\nleft: cut 1"));
  await expect.poll(() => cardsIn(page.locator("[data-pile=left]"))).toEqual(["AS", "3H"]);
  expect([await cardsIn(page.locator("[data-pile=right]")), await cardsIn(id("deck"))]).toEqual([["joker"], ["3H"]]);
  await expect(id("statement-help")).toContainText("1 2 3 4 5 6 → 3 4 5 6 1 2");
});

for (const name of ["twenty-one", "kruskal"]) {
  test(`on a phone, the last line of ${name} and its verdict are in view together`, async ({ page, open, id }) => {
    await page.setViewportSize({ width: 390, height: 430 });
    await open(writing(shelfScript(name)));
    await id("script-text").press("Control+End");
    await page.keyboard.type("claim size = 0");
    await expect(page.locator("p.headline")).toHaveText("It can fail.");
    for (const part of ["p.headline", "code.headline", ".coloured .current"]) await expect(page.locator(part)).toBeInViewport();
  });
}

test("a shelf trick's challenge stays while it is changed", async ({ page, open, id }) => {
  await open("/trick/write?name=monge");
  await id("script-text").fill((await id("script-text").inputValue()).replace("cards 8", "cards 10"));
  await page.reload();
  await expect(page.locator(".challenge")).toContainText("how many shuffles do ten cards need");
});

test("the builder writes a trick with piles and a question, with its claim last", async ({ page, open, id }) => {
  await open("/trick/write?script=");
  await unfold(page);
  const add = (name) => tapLater(page.getByRole("button", { name, exact: true }));
  await page.getByLabel("Cards", { exact: true }).selectOption("4");
  await page.getByLabel("How many").selectOption("Any");
  for (const name of ["Note", "Three times"]) await add(name);
  await page.getByLabel("How many").selectOption("All");
  for (const name of ["Deal left and right", "Ask which pile", "Gather the piles", "the magician can name the spectator’s card", "Cut"]) await add(name);
  await expect(id("script-text")).toHaveValue("cards 4\nnote any\nrepeat 3\n  deal all to left right\n  ask pile of noted\n  gather left right\nend\ncut all\nreveal noted\n");
  await expectData(id("proof"), "state").toBe("proved");
});

test("a failure lists the choices and what happened, and its replay makes the move that it names", async ({ page, open, id }) => {
  await open(writing("cards 8\nturn 2..6\nclaim count up < 6"));
  await expect(id("proof")).toContainText("In fact, “count up” is 6.");
  await expect(id("proof").getByRole("listitem")).toHaveText(["Turn 6 line 2"]);
  const link = await page.getByRole("link", { name: "Watch it go wrong" }).getAttribute("href");
  await open(link.slice(1).replace(/&play\w*=1/, ""));
  await expect(id("next")).toHaveText("Turn 6");
  await open(writing("cards AS 2H 3C 4S 5D 6C\nclaim each 2 colours"));
  await expect.poll(() => id("counterexample").locator(".marked").evaluateAll((cards) => cards.map((card) => card.dataset.card))).toEqual(["3C", "4S"]);
});

test("a reveal that fails shows its two runs side by side", async ({ open, id }) => {
  await open(writing(shelfScript("think-of-one").replace("repeat 4", "repeat 3")));
  await expect(id("proof")).toContainText(/same answers.*Here it is 9♠.*Here it is A♠/s);
  const [one, other] = [await id("counterexample").boundingBox(), await id("rival").boundingBox()];
  expect([one.y, one.x + one.width <= other.x]).toEqual([other.y, true]);
});

test("a tally is drawn with its margin of error", async ({ open, id }) => {
  await open(writing(shelfScript("kruskal")));
  expect(Number(await id("tally").locator("[data-value=true]").getAttribute("data-percent"))).toBeCloseTo(85.3, -0.3);
  await expect(id("tally")).toContainText(/10,000 random runs.*±0.7%/s);
});

test("a claim that no run reaches, and a run that cannot go on, are told", async ({ open, id }) => {
  await open(writing("cards 4\nif size = 5\nclaim 1 up\nend"));
  await expect(id("proof")).toContainText("No run gets to the claim on line 3");
  await open(writing("cards 4\npick n 3..5\ndiscard n"));
  await expect(id("proof")).toContainText("Line 3 cannot be done: it needs 5 from “hand”, which has 4.");
});

test("patter in a long loop is said once", async ({ open, id }) => {
  const words = "Look. ".repeat(400).trim();
  await open(`/trick/play?script=${encodeURIComponent(`cards 4\nrepeat 500\nrepeat 8\nsay ${words}\nend\nend`)}`);
  await expect(id("patter")).toHaveText(words);
});

import { expect, expectData, file, test } from "../lib/fixtures.js";
import { asLines, CLASSIC, plane, upTo } from "../lib/samples.js";
import { illustrated } from "../lib/seen.js";

const MISSING = ["Canada cactus daisy dinosaur ice man question snowman", "bang dog eye ladybug light-bulb skull snowman stop"];
const FANO = "a b c\na d e\na f g\nb d f\nb e g\nc d g\nc e f";

const verdict = (page) => expectData(page.getByTestId("verdict"), "state", "cards", "symbols");
const missing = (page) =>
  expect.poll(() => page.getByTestId("missing").locator("[data-card]").evaluateAll((cards) => cards.map((card) => [...card.querySelectorAll("[data-symbol]")].map((symbol) => symbol.dataset.symbol).sort().join(" ")).sort()));
const image = (name, body) => file(name, `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">${body}</svg>`, "image/svg+xml");

test("two cards show their symbol, and two symbols their card or that it is missing", async ({ page, open, press }) => {
  await open("/spot");
  const said = page.locator(".felt .verdict");
  for (const number of [2, 9]) await page.getByRole("button", { name: `Card ${number}:` }).tap();
  await expect(said).toHaveText(/Cards 2 and 9 share one symbol: \w+/);
  await expect(page.locator(".pair .ring")).toHaveCount(2);
  for (const name of ["Symbols", "maple leaf", "carrot"]) await press(name);
  await expect(said).toHaveText("Only card 1 has maple leaf and carrot.");
  for (const name of ["snowman", "dog"]) await press(name);
  await expect(said).toContainText("missing from the deck");
});

test("every card in the gallery has its pictures, also when they arrive late", async ({ page, open }) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route(/symbols-/, (route) => held.then(() => route.continue()));
  await open("/spot");
  await page.locator(".gallery").waitFor();
  expect(await page.evaluate(illustrated, ".gallery svg")).toBe(0);
  arrive();
  await expect.poll(() => page.evaluate(illustrated, ".gallery svg")).toBe(55);
});

test("pictures that fail are asked for once a page, and the next page has them all", async ({ page, open, id, errors }) => {
  let asked = 0;
  await page.route(/symbols-/, (route) => (asked++ ? route.continue() : route.abort()));
  await open("/spot");
  await expect(page.locator(".gallery svg")).toHaveCount(55);
  await expect(id("error")).toContainText("could not be loaded");
  expect([asked, errors.splice(0).length]).toEqual([1, 1]);
  await page.getByRole("link", { name: "Why", exact: true }).tap();
  await expect.poll(() => page.evaluate(illustrated, ".gallery svg, .plane button svg")).toBe(114);
});

test("the pair checker takes the checked deck, and shows none and several", async ({ page, open, id }) => {
  await open("/spot/check");
  await id("deck-text").fill("ant bee cow\nant bee doe\nelk fox gnu");
  await page.getByRole("link", { name: "One symbol in common" }).tap();
  await expect(page.locator(".felt .verdict")).toContainText("share 2 symbols, which breaks the rule");
  await expect(page.locator(".pair text", { hasText: "doe" })).toBeVisible();
  for (const number of [1, 3]) await page.getByRole("button", { name: `Card ${number}:` }).tap();
  await expect(page.locator(".felt .verdict")).toContainText("share no symbol");
});

test("the classic deck lacks its two cards, in either layout, and they can be added", async ({ page, open, id, press }) => {
  await open("/spot/check");
  for (const text of [CLASSIC.replaceAll("\n", "\n\n").replaceAll(" ", "\n"), CLASSIC]) {
    await id("deck-text").fill("");
    await expect(id("error")).toContainText("empty");
    await id("deck-text").fill(text);
    await verdict(page).toBe("incomplete:55:57");
    await missing(page).toEqual(MISSING);
  }
  await page.getByText("As a table").tap();
  await expect(page.locator(".chart td")).toHaveText(["1", "14", "42"]);
  await page.pdf();
  await expect(page.locator("#print [data-symbol]")).toHaveCount(16);
  await press("Add them to the deck");
  await verdict(page).toBe("complete:57:57");
});

test("a repair, or adding the missing cards, leaves the new verdict in view", async ({ open, id, press }) => {
  await open("/spot/check");
  await press("With a typo");
  for (const [mend, state] of [[() => id("repair").tap(), "incomplete"], [() => press("Add them to the deck"), "complete"]]) {
    await mend();
    await expect(id("verdict")).toHaveAttribute("data-state", state);
    await expect(id("verdict").locator(".verdict")).toBeInViewport();
  }
});

for (const typo of ["igloo", "snowman2"]) {
  test(`${typo} is one finding, mended in one tap and undone in one`, async ({ page, open, id, press }) => {
    await open("/spot/check");
    const spoiled = `${CLASSIC}${MISSING[1]}\n${MISSING[0].replace("snowman", typo)}`;
    await id("deck-text").fill(spoiled);
    await expectData(id("repair"), "from", "to").toBe(`${typo}:snowman`);
    await expect(page.locator(".findings")).toContainText("Line 57");
    await id("repair").tap();
    await verdict(page).toBe("complete:57:57");
    await press("Undo");
    await expect(id("deck-text")).toHaveValue(spoiled);
  });
}

test("a file is read in its own encoding, chosen or dropped, and the reading can be overruled", async ({ page, open, id }) => {
  await open("/spot/check");
  const numbered = asLines(plane(3).map((card, at) => [at + 1, ...card]), ";").replaceAll("up", "crème brûlée");
  await id("deck-file").setInputFiles(file("deck.csv", Buffer.from(`\ufeffMy deck\r\n${numbered}`, "utf16le")));
  await verdict(page).toBe("complete:13:13");
  await expect(page.locator("main")).toContainText(/semicolons.*label.*line 1.*UTF-16/s);
  await page.getByText("Read it another way").tap();
  await page.getByLabel("Each card starts with a label").selectOption("No");
  await verdict(page).toBe("incomplete:13:26");
  await page.getByLabel("Each card starts with a label").selectOption("Work it out");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "fano.txt"));
    return transfer;
  }, FANO);
  await id("deck-text").dispatchEvent("drop", { dataTransfer });
  await verdict(page).toBe("complete:7:7");
});

test("limits are refused, and the text is kept", async ({ open, id }) => {
  await open("/spot/check");
  await id("deck-file").setInputFiles(file("<b>big</b>.txt", "a".repeat(2 ** 21 + 1)));
  await expect(id("error")).toContainText("“<b>big</b>.txt” is over the limit of 2 MB");
  await expect(id("deck-text")).toHaveValue(CLASSIC);
  await id("deck-file").setInputFiles(file("many.txt", upTo(2001).map((at) => `a b${at} c${at}`).join("\n")));
  await expect(id("error")).toContainText("2,001 cards");
});

test("long lists of findings are paged", async ({ page, open, id, press }) => {
  await open("/spot/check");
  await id("deck-text").fill(`${FANO}\n${"a b c\n".repeat(25)}`);
  await expect(id("repair")).toHaveCount(10);
  await press("Next");
  await expect(page.locator(".findings")).toContainText("Line 18");
});

test("markup in a name stays text, on the page and in each export", async ({ page, open, id, saved }) => {
  await open("/spot/check");
  const nasty = "'><img/src=x>";
  await id("deck-text").fill(JSON.stringify(plane(2).slice(1)).replaceAll("p0-0", nasty).replaceAll("p1-0", "=1+1"));
  await missing(page).toEqual([`${nasty} =1+1 slope0`]);
  await expect(page.locator("main img")).toHaveCount(0);
  expect(JSON.parse(await saved("Save as JSON")).flat()).toContain(nasty);
  expect(await saved("Save as CSV")).toContain("'=1+1");
  expect((await saved("Save as text")).trim().split("\n")).toHaveLength(6);
});

test("every size makes a full deck, and 7 and 11 explain themselves", async ({ page, open, id, press, saved }) => {
  for (const size of [3, 4, 5, 6, 8, 9, 10, 12]) {
    await open(`/spot/make?symbols=${size}`);
    const cards = JSON.parse(await saved("Save as JSON"));
    expect(cards).toHaveLength(size * size - size + 1);
    expect(cards.every((card, at) => cards.slice(0, at).every((other) => card.filter((name) => other.includes(name)).length === 1))).toBe(true);
  }
  await open("/spot/make?symbols=11");
  await expect(id("error")).toContainText("order 10");
  await page.getByLabel("Symbols per card").selectOption("7 (no full deck)");
  await press("Use 6 symbols");
  await expect(page.locator(".felt")).toContainText("31 cards");
});

test("words and images make decks, and what is lacking or unreadable is named", async ({ page, open, id, press }) => {
  await open("/spot/make?symbols=3");
  await press("Words");
  await id("words-text").fill("un, deux, trois, quatre, Un");
  await expect(id("error")).toContainText("add 3 more");
  await id("words-text").fill("un deux trois quatre cinq six sept");
  await expect(page.locator(".felt text", { hasText: "sept" })).toHaveCount(3);
  await press("Images");
  const images = upTo(7).map((at) => image(`${at}.svg`, `<script>fetch("/ran")</script><circle r="${9 + 3 * at}" onload="fetch('/ran')"/>`));
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await id("images-file").setInputFiles([...images, file("broken.png", "not a picture", "image/png")]);
  await expect(id("error")).toContainText("broken.png");
  await expect(page.locator(".felt use[href^='#image']")).toHaveCount(21);
  expect(requests.filter((url) => !/(symbols-\w+|icon)\.svg$/.test(url))).toEqual([]);
});

for (const [query, width] of [["paper=a4&shape=round", 595], ["paper=letter&shape=hexagon&bleed=1", 612], ["paper=a4&shape=square&mm=150", 595]]) {
  test(`printing with ${query} gives the promised sheets`, async ({ page, open }) => {
    await open(`/spot/make?symbols=4&${query}`);
    const [, sheets] = /on (\d+) sheets/.exec(await page.locator(".felt .verdict").textContent());
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(+sheets);
    expect(+/MediaBox \[0 0 ([\d.]+)/.exec(pdf)[1]).toBeCloseTo(width, -0.5);
  });
}

async function tapSymbol(page, seat, right) {
  const [mine, theirs] = await Promise.all([seat, 1 - seat].map((at) => page.locator(".round-card").nth(at).locator("button").evaluateAll((all) => all.map((each) => each.querySelector("svg").ariaLabel))));
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  await page.locator(".round-card").nth(seat).getByRole("button", { name: mine.find((symbol) => theirs.includes(symbol) === right), exact: true }).tap();
}

test("one player finds ten against the clock, and two keep score", async ({ page, open, press }) => {
  await open("/spot/play?symbols=5&seed=1");
  await tapSymbol(page, 0, false);
  await expect(page.locator(".verdict")).toContainText("Three seconds added");
  for (let round = 1; round <= 10; round++) {
    await tapSymbol(page, round % 2, true);
    await expect(page.locator(".stats")).toContainText(`${round} of 10`);
  }
  await expect(page.locator(".verdict")).toContainText("your best yet");
  await press("Two");
  await expect(page.locator(".duel")).toBeVisible();
  await tapSymbol(page, 1, true);
  await expect(page.locator(".verdict")).toContainText("Player 2 found");
  await tapSymbol(page, 1, false);
  await expect(page.locator(".seat .stat b")).toHaveText(["1", "1"]);
});

test("a card lights its line, and a symbol its cards", async ({ page, open }) => {
  for (const size of [3, 5]) {
    await open(`/spot/plane?symbols=${size}`);
    await page.locator(".plane button").first().tap();
    await expect(page.locator(".gallery [aria-pressed=true]")).toHaveCount(size);
    await page.getByRole("button", { name: "Card 7:" }).tap();
    await expect(page.locator(".lines .lit")).toHaveCount(1);
    await expect(page.locator(".lines circle")).toHaveCount(size);
  }
});

test("typed text survives a reload", async ({ page, open, id }) => {
  await open("/spot/check");
  await id("deck-text").fill(FANO);
  await expect(page).toHaveURL(/c\+e\+f/);
  await page.reload();
  await expect(id("deck-text")).toHaveValue(FANO);
});

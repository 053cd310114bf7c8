// Other numbers, typed digits, the tests of order, and the way to the key page.
import { expect, expectData, shared, tapLater, test } from "../lib/fixtures.js";
import { isE, isRootTwo } from "../lib/oracles.js";

const counts = (page, id = "counts") => expectData(page.getByTestId(id).locator("[data-digit]"), "count");
const counted = (page, count, id = "counts") => expect(page.getByTestId(id)).toHaveAttribute("data-digits", String(count), { timeout: 90_000 });
const FAKE = "1357924680".repeat(10);

test("each number has its checked counts, and the whole part can be left out", async ({ page, open, press }) => {
  await open("/pi?number=e");
  await counts(page).toBe("100 96 98 109 99 85 99 99 103 112");
  await press("√2");
  await counts(page).toBe("108 99 108 82 100 104 90 104 113 92");
  await tapLater(page.getByRole("button", { name: "Fraction" }));
  await counts(page).toBe("0 167 167 1 167 166 0 166 166 0");
  await page.getByLabel("Fraction", { exact: true }).fill("1000 / 3");
  await counts(page).toBe("0 0 0 1000 0 0 0 0 0 0");
  await open("/pi?number=2001/2&digits=10");
  await counts(page).toBe("8 1 0 0 0 1 0 0 0 0");
  await page.getByLabel("Count the whole part").uncheck();
  await counts(page).toBe("9 0 0 0 0 1 0 0 0 0");
});

for (const [number, isRight] of [["e", isE], ["sqrt2", isRootTwo]]) {
  test(`a million digits of ${number} satisfy BigInt, which notices a wrong last one`, async ({ page, open, saved }) => {
    await open(`/pi?number=${number}&digits=1e6`);
    await counted(page, 1e6);
    const text = (await saved("Save the digits")).trim();
    expect([text.length, isRight(text)]).toEqual([1_000_001, true]);
    expect(isRight(text.slice(0, 999) + ((Number(text[999]) + 1) % 10))).toBe(false);
  });
}

test("two numbers stand side by side on one axis, and a seed fixes random digits", async ({ page, open, id, saved }) => {
  await open("/pi?number=random&seed=1&digits=20");
  expect(await saved("Save the digits")).toBe("40110208251274617284\n");
  await page.getByLabel("Compare with").selectOption("Fraction");
  await page.getByLabel("Digits", { exact: true }).fill("600000");
  await counted(page, 600_000, "counts-versus");
  await counts(page, "counts-versus").toBe("0 100000 100000 1 100000 100000 0 99999 100000 0");
  await expect(id("counts").locator(".y-axis")).toHaveText(await id("counts-versus").locator(".y-axis").textContent());
  await expectData(id("followers"), "digits").toBe("600000 600000");
});

test("the chart has an axis and its band in numbers, and progress is in view wherever the page is", async ({ page, open, id, press }) => {
  await open("/pi?find=31415926535897932384626");
  await expect(id("counts").locator(".y-axis small")).toHaveText(["0", "50", "100"]);
  await expect(page.locator("[data-part=band]")).toContainText(/100 of each digit.*reaches 19 each way.*1\.9%/);
  await page.getByLabel("Digits to find").fill("123456789");
  await press("Look in 1,000,000 digits");
  await tapLater(page.getByRole("button", { name: "Look in 10,000,000 digits" }));
  await expect(id("progress")).toBeInViewport();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(id("cancel")).toBeInViewport();
});

test("even counts pass the histogram and are caught by their order", async ({ page, open, id }) => {
  await open("/pi?number=typed&versus=pi");
  await counted(page, 0);
  await expect(page.locator("main")).not.toContainText(/±|chance/);
  await id("typed-text").fill(FAKE.replace(/.{10}/g, "$&\n"));
  await counts(page).toBe("10 10 10 10 10 10 10 10 10 10");
  await counts(page, "counts-versus").toBe("8 8 12 12 10 8 9 8 12 13");
  await expectData(page.locator("[data-pair='13']"), "count").toBe("10 0");
  await expectData(id("runs"), "longest").toBe("1 2");
  await expect(page.locator("[data-part=followers]")).toContainText("fewer than 1 try out of 100");
  await page.reload();
  await counted(page, 100);
});

test("a stray letter is named and nothing is lost, and typed digits are shared only while they are on show", async ({ page, open, id, press }) => {
  await open("/pi?number=typed&typed=12%0A3o4");
  await expect(id("error")).toContainText("“o” on line 2 is not a digit");
  await expect(id("typed-text")).toHaveValue("12\n3o4");
  await counted(page, 3);
  await press("e");
  await tapLater(id("share"));
  expect(await shared(page, "Link")).toMatch(/#\/pi\?number=e$/);
});

for (const [number, said] of [["1/0", "divides by zero"], ["tau", "sqrt2"], ["3.14", "not a fraction"], ["1/1e19", "too large"]]) {
  test(`number=${number} is refused, and π is counted`, async ({ page, open, id }) => {
    await open(`/pi?number=${number}`);
    await expect(id("error")).toContainText(said);
    await counts(page).toBe("93 116 103 103 93 97 94 95 101 105");
  });
}

test("π's longest run is the Feynman point", async ({ open, id }) => {
  await open("/pi?three=0");
  await expect(id("runs")).toContainText("999999 6 in a row, at position 762");
});

test("three rounds of which is π: a guess is final, and a reload keeps the score", async ({ page, open, id, saved }) => {
  await open("/pi?digits=3000");
  const pi = await saved("Save the digits");
  await open("/pi/guess?seed=1&view=followers");
  for (const round of [0, 1, 2]) {
    await expect(id("guess-verdict")).toHaveText(`Round ${round + 1} of 3`);
    await expect(page.locator(".unmasked")).toHaveCount(0);
    const real = (await id("suspect").locator("> code").allTextContents()).findIndex((digits) => pi.includes(digits));
    const [first, second] = (round ? [real, real + 1] : [real + 1, real]).map((place) => id("suspect").nth(place % 3).getByRole("button"));
    await tapLater(first);
    await expect(second).toBeDisabled();
    await second.press("Enter");
    await expect(id("guess-verdict")).toContainText(`${round ? "Yes" : "No"}, ${"ABC"[real]} is π.`);
    if (round < 2) await tapLater(page.getByRole("button", { name: "Next round" }));
  }
  await page.reload();
  await expect(id("guess-verdict")).toContainText("You found it in 2 of 3.");
});

for (const [digits, values] of [[30, "0 2 4 7 3 3 3 2 3 3"], [100_000, "9999 10137 9908 10026 9971 10026 10028 10025 9978 9902"]]) {
  test(`one tap opens ${digits} digits as a key table with the same counts, and Back returns`, async ({ page, open, id }) => {
    await open(`/pi?digits=${digits}`);
    await counts(page).toBe(values);
    await id("exports").tap();
    await tapLater(id("to-key"));
    await expectData(page.locator("[data-key]"), "value").toBe(values);
    await expect(id("chart").locator("b")).toHaveText(values.split(" "));
    await page.goBack();
    await counted(page, digits);
  });
}

test("the summary's bars are to scale, either side of zero", async ({ open, id }) => {
  await open("/key?table=a,30%0Ab,-10%0Aa,10");
  await expect(id("chart").locator("i")).toHaveCount(2);
  const [a, b] = await Promise.all([0, 1].map((bar) => id("chart").locator("i").nth(bar).boundingBox()));
  expect(a.width / b.width).toBeCloseTo(4, 1);
  expect(b.x + b.width).toBeCloseTo(a.x, 0);
});

test("the band's width in numbers follows the count of digits", async ({ page, open }) => {
  await open("/pi");
  for (const [count, said] of [["10000", /1,000 of each digit.*reaches 59 each way/], ["100", / 10 of each digit.*reaches 5\.9 each way/]]) {
    await page.getByLabel("Digits", { exact: true }).fill(count);
    await expect(page.getByText("The line shows")).toHaveText(said);
  }
});

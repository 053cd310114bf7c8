// The prover and the inventor: from the input event to the verdict, laid out, with the worker's round trip.
import { ENDLESS, shelfScript, upTo } from "../lib/samples.js";
import { spread } from "./figures.js";
import { peakMemory } from "./large.js";

const MIX = "repeat any; cut any; turn 2; end";
const baby = (mix, ending) => `cards 4; note bottom; cut 1; turn 1; ${mix}; ${ending}; claim noted alone`;
const suits = (size, riffle) => `cards ${upTo(size).map((at) => `${(at >> 2) + 1}${"SHCD"[at % 4]}`).join(" ")}; cut any; ${riffle} any; claim each 2 colours; claim each 4 suits`;
const piles = (size, deals) => `cards ${size}; note any; repeat ${deals}; piles 3 noted 2; end; claim noted at ${(size + 1) / 2}`;
const restored = (times, shuffle) => `cards 52; repeat ${times}; ${shuffle}; end; claim as dealt`;
const half = (size, before = "") => `cards ${size}; ${MIX}; ${before} flip evens; claim ${size >> 1} up`;

const SMALL = "any-position binary-faros clock cut-the-aces five-colours high-middle-low ice-cream last-two-match little-fibs nine-cards partner same-suit ten-twenty think-of-one torn-cards".split(" ");
const LARGE = ["lie-detector", "poker-hands", "reds-and-blacks"];

/** Each one's name, script, the state that it must end in, and its target in milliseconds. */
const SCRIPTS = [
  ["Baby Hummer", baby(MIX, "turn 1; cut 2; turn 1"), "proved"],
  ["Baby Hummer, any even turn", baby("repeat any; cut any; turn any even; end", "turn 1; cut 2; turn 1"), "proved"],
  ["Baby Hummer, a wrong cut", baby(MIX, "turn 1; cut 1; turn 1"), "fails"],
  ...[6, 10, 52].map((size) => [`Half of ${size} up`, half(size), "proved"]),
  ["Half of 5 up", half(5), "fails"],
  ["Half of 52 up, after a turn of one", half(52, "turn 1;"), "fails"],
  ["Two of six apart", `cards 6; flip 1 4 6; ${MIX}; flip evens; claim apart 1 2`, "proved"],
  ...[[21, 3, "proved"], [21, 2, "fails"], [27, 3, "proved"]].map(([size, deals, state]) => [`${size} cards, ${deals} deals`, piles(size, deals), state]),
  ...[[8, "faro out", "proved"], [8, "faro in", "fails"], [52, "faro in", "proved"], [12, "monge", "proved"]].map(([times, shuffle, state]) => [`${times} of ${shuffle}`, restored(times, shuffle), state]),
  ...[12, 52].flatMap((size) => [[`Gilbreath, ${size} cards`, suits(size, "gilbreath"), "proved"], [`A plain riffle, ${size} cards`, suits(size, "riffle"), "fails"]]),
  ["Outcomes of riffle 2", "cards 4; riffle 2", "proved"],
  ["Outcomes of gilbreath any", "cards 8; gilbreath any", "proved"],
  ["Baby Hummer's endings", baby(MIX, "find 3"), "proved", 100],
  ["find 5 on six cards, five moves needed", "cards 6; flip 3; cut 2; turn 4; flip 2; find 5; claim as dealt", "proved", 2000],
  ["find 5 on six cards, after mixing, with no answer", `cards 6; note bottom; ${MIX}; find 5; claim noted alone`, "fails", 2000],
  ...SMALL.map((name) => [name, shelfScript(name), "proved", 300]),
  ...LARGE.map((name) => [name, shelfScript(name), "proved", 3000]),
  ["Plainly false, by cuts and turns", "cards 52; repeat 10; cut any; turn 2; end; flip evens; claim 25 up", "fails", 3000],
  ["Plainly false, by riffles", "cards 12; repeat 2; riffle any; end; cut any; claim as dealt", "fails", 3000],
  ["The limit, by riffles", ENDLESS, "undecided", 10_000],
  ["The limit, by cuts and turns", `cards 52; claim as dealt; ${MIX}; note 1; claim noted at 1`, "undecided", 10_000],
  ["The limit, by deals", "cards 52; claim as dealt; repeat any; piles any; end", "undecided", 10_000],
  ["The limit, by find", "cards 52; monge; find 12; claim as dealt", "undecided", 10_000],
];

/** Runs in the page. After a keystroke the page waits for a pause in the typing, which is counted. */
async function examine([script, isKeystroke]) {
  const area = document.querySelector("[data-testid=script-text]");
  const start = performance.now();
  area.value = script;
  area.dispatchEvent(new InputEvent("input", { bubbles: true, data: isKeystroke ? "1" : null }));
  await new Promise((resolve) => setTimeout(resolve));
  const finding = () => document.querySelector("[data-testid=proof], [data-testid=inventions]");
  while (!finding()) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return [performance.now() - start, finding().dataset.state];
}

export async function tricks({ browser, open, report }) {
  for (const [name, script, expected, target = 1000] of SCRIPTS) {
    const { page } = await open("/trick/write?script=cards+2");
    await page.getByTestId("proof").waitFor();
    const [times, before] = [[], await peakMemory(browser)];
    for (const run of upTo(expected === "undecided" ? 1 : 5)) {
      const [time, state] = await page.evaluate(examine, [`${script}\n# ${run}`, SMALL.includes(name) || LARGE.includes(name)]);
      if (state !== expected) throw new Error(`${name}: ${state}`);
      times.push(time);
    }
    report(name, `${spread(times)}${target >= 3000 ? `; ${before} → ${await peakMemory(browser)}` : ""}`, `≤ ${target} ms`);
    await page.close();
  }
}

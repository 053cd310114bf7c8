// Saved figures, as the programs that make slides and LaTeX draw them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, unfold } from "../lib/fixtures.js";
import { ROUTES } from "../lib/samples.js";

const FURTHER = ["/esme?hand=5C,9D,AD,TH,2C", "/spot/make?art=words&words=ant%01,b%3Ce%3E,cow,dog,eel,fox,gnu", "/pi?versus=e"];
const SIDE = 480;

/** The first figure of each name on the page, as SVG. */
const figures = (page) =>
  page.evaluate(() => {
    const named = new Map([...document.querySelectorAll("main [data-figure]")].filter((figure) => figure.checkVisibility()).map((figure) => [figure.dataset.figure.replace(/\d+/g, ""), figure]).reverse());
    return Promise.all([...named].map(async ([name, figure]) => [name, await window.parlourFigures.ofFigure(figure, "")[0].text()]));
  });

/** The share of a coarse grid's squares whose colour differs. Fonts differ a little, which blurs away. */
const difference = (page, svg, png) =>
  page.evaluate(async ([sources, side]) => {
    const squares = async (src) => {
      const [image, pen] = [Object.assign(new Image(), { src }), new OffscreenCanvas(side, side).getContext("2d")];
      await image.decode();
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, side, side);
      pen.drawImage(image, 0, 0, side, side);
      const sums = new Array(20 * 20 * 4).fill(0);
      const square = (pixel) => 20 * Math.floor((20 * Math.floor(pixel / side)) / side) + Math.floor((20 * (pixel % side)) / side);
      pen.getImageData(0, 0, side, side).data.forEach((level, at) => (sums[4 * square(at >> 2) + (at % 4)] += (level * 400) / side ** 2));
      return sums;
    };
    const [one, other] = await Promise.all(sources.map(squares));
    return new Set(one.flatMap((level, at) => (Math.abs(level - other[at]) > 32 ? [at >> 2] : []))).size / 400;
  }, [[`data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`, `data:image/png;base64,${png.toString("base64")}`], SIDE]);

test("Inkscape and librsvg draw every kind of figure as the browser does", async ({ page, open }, { outputDir }) => {
  test.skip(process.env.PARLOUR_SKIP?.includes("renderers"), "Inkscape or librsvg is not installed");
  test.slow();
  const drawn = new Map();
  for (const route of [...ROUTES, ...FURTHER]) {
    await open(route);
    await unfold(page);
    for (const [name, svg] of await figures(page)) drawn.set(`${route}: ${name}`, svg);
  }
  expect(drawn.size).toBeGreaterThan(30);
  mkdirSync(outputDir, { recursive: true });
  const paths = [...drawn.keys()].map((_, index) => join(outputDir, `${index}`));
  [...drawn.values()].forEach((svg, index) => writeFileSync(`${paths[index]}.svg`, svg));
  execFileSync("inkscape", ["--export-type=png", `--export-width=${SIDE}`, ...paths.map((path) => `${path}.svg`)], { stdio: "pipe" });
  await page.goto("about:blank");
  for (const [index, [name, svg]] of [...drawn].entries()) {
    const renderings = { Inkscape: readFileSync(`${paths[index]}.png`), librsvg: execFileSync("rsvg-convert", ["--width", `${SIDE}`, `${paths[index]}.svg`]) };
    for (const [program, png] of Object.entries(renderings)) expect.soft(await difference(page, svg, png), `${name}, in ${program}`).toBeLessThan(0.02);
  }
});

test("a caption that wraps is saved on its lines", async ({ page, open, id }) => {
  const key = "a key of so many words that no telephone could show it on one line";
  await open(`/key?table=${encodeURIComponent(`${key}\tn\na\t1\nb\t2`)}`);
  await expect(id("chart")).toContainText(key);
  const [, svg] = (await figures(page)).find(([name]) => name === "The summary");
  const lines = [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, words]) => words);
  expect([lines.join(" ").includes(key), lines.some((line) => line.includes(key))]).toEqual([true, false]);
});

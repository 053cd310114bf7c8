// From saving a file to the reloaded page, under `scripts/dev`. Each file is put back as it was.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withDraft } from "../lib/draft.js";
import { ROOT } from "../lib/server.js";
import { median } from "./figures.js";

/** What is edited, its file, the words that are replaced and what replaces them, and the target in seconds. */
const EDITS = [
  ["CSS", "style/share.css", "gap: 20px 28px", "gap: 21px 28px", 3],
  ["a catalog", "locales/en/hummer.ftl", "game-hint = ", "game-hint = A ", 3],
  ["a page", "src/ui/hummer/game.rs", 'class="felt stack game"', 'class="game felt stack"', 15],
  ["the core", "src/spot/layout.rs", "const ROUNDS: usize = 70;", "const ROUNDS: usize = 71;", 30],
];

export const loop = ({ open, report }) =>
  withDraft(async (address) => {
    const { page } = await open();
    await page.goto(`${address}#/hummer/game`);
    async function save(path, text) {
      // The page connects to the server a moment after it has loaded.
      await page.waitForTimeout(1500);
      const start = performance.now();
      await Promise.all([page.waitForEvent("load"), writeFileSync(path, text)]);
      await page.getByTestId("turn").waitFor();
      return (performance.now() - start) / 1000;
    }
    for (const [name, file, from, to, target] of EDITS) {
      const [path, times] = [join(ROOT, file), []];
      const text = readFileSync(path, "utf8");
      if (!text.includes(from)) throw new Error(`${file} no longer has ${from}`);
      try {
        for (const version of [text.replace(from, to), text, text.replace(from, to), text]) times.push(await save(path, version));
      } finally {
        if (readFileSync(path, "utf8") !== text) writeFileSync(path, text);
      }
      report(`From saving ${name} to the page`, `${median(times).toFixed(1)} s, worst ${Math.max(...times).toFixed(1)} s`, `≤ ${target} s`);
    }
    await page.close();
  });

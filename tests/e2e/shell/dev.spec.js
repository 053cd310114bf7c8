// `scripts/dev`, and how the scripts come by their tools.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { withDraft } from "../lib/draft.js";
import { expect, test } from "../lib/fixtures.js";
import { ROOT } from "../lib/server.js";

test("scripts/dev serves one bundle and its workers, and reloads the page on a save", async ({ page, id }) => {
  test.setTimeout(1_200_000);
  const scratch = join(ROOT, "style/saved-by-a-test.txt");
  await withDraft(async (address) => {
    const programs = new Set();
    page.on("request", (request) => programs.add(/(\w+)_bg/.exec(request.url())?.[1]));
    await page.goto(`${address}#/trick/write`);
    await expect(id("proof")).toHaveAttribute("data-state", "proved");
    await page.getByRole("link", { name: "Hummer" }).first().tap();
    await expect(id("next")).toBeVisible();
    expect([...programs].filter(Boolean)).toEqual(["whole", "prover"]);
    await Promise.all([page.waitForEvent("load", { timeout: 60_000 }), writeFileSync(scratch, "")]);
    await expect(id("next")).toBeVisible();
    await page.close();
  }).finally(() => rmSync(scratch, { force: true }));
});

test("a prebuilt wasm-bindgen is used where there is one, and it is built only otherwise", async ({ site }, { outputDir }) => {
  const [, version] = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(readFileSync(join(ROOT, "Cargo.lock"), "utf8"));
  const program = (folder, name, script) => {
    mkdirSync(join(outputDir, folder), { recursive: true });
    writeFileSync(join(outputDir, folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  };
  program("release", "wasm-bindgen", `echo wasm-bindgen ${version}`);
  program("installed", "wasm-bindgen", "echo wasm-bindgen 0.1.0");
  program("installed", "cargo", 'echo "cargo $1"');
  const install = async (cache) => {
    const env = { PATH: `${join(outputDir, "installed")}:/usr/bin:/bin`, XDG_CACHE_HOME: join(outputDir, cache), PARLOUR_RELEASES: site.origin };
    return (await promisify(execFile)("bash", ["--norc", "-c", ". scripts/lib/tools.sh; need_wasm_bindgen; wasm-bindgen --version"], { cwd: ROOT, env })).stdout;
  };
  expect(await install("first")).toMatch(/^cargo install/);
  expect(site.requests).toEqual([expect.stringContaining(`/releases/download/${version}/wasm-bindgen-${version}-`)]);
  site.pages[site.requests[0]] = execFileSync("tar", ["-czf", "-", "-C", outputDir, "release"]);
  expect(await install("second")).toBe(`wasm-bindgen ${version}\n`);
});

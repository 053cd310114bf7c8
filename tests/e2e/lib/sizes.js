// What a visitor downloads, gzipped. A kilobyte is 1,000 bytes.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

export function sizes() {
  const offline = JSON.parse(/FILES = (.*);/.exec(readFileSync(join(DIST, "sw.js"), "utf8"))[1]);
  const total = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length, 0) / 1000;
  const files = readdirSync(DIST);
  const firstLoad = (bundle) => total(files.filter((name) => new RegExp(`^(index|${bundle}(_bg|_en)?-|icon\\.svg|manifest\\.)`).test(name)));
  const bundles = new URLSearchParams(/data-bundles="(.*?)"/.exec(readFileSync(join(DIST, "index.html"), "utf8"))[1].replaceAll(" ", "&"));
  const others = [...new Set(bundles.values())].filter((bundle) => bundle !== bundles.get("/esme"));
  return [
    { name: "First load of /esme", most: 450, kb: firstLoad(bundles.get("/esme")) },
    ...others.map((bundle) => ({ name: `First load of a page in the bundle ${bundle}`, most: 800, kb: firstLoad(bundle) })),
    { name: "Everything kept offline", most: 3000, kb: total([...offline, "sw.js"]) },
    { name: "The π worker", most: 150, kb: total(offline.filter((name) => name.startsWith("pi_worker"))) },
    { name: "embed.js", most: 2, kb: total(["embed.js"]) },
  ];
}

// What a visitor downloads, gzipped. A kilobyte is 1,000 bytes.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

export function sizes() {
  const offline = JSON.parse(/FILES = (.*);/.exec(readFileSync(join(DIST, "sw.js"), "utf8"))[1]);
  const total = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length, 0) / 1000;
  return [
    { name: "First load of /esme", most: 350, kb: total(readdirSync(DIST).filter((name) => /^(index|esme(_bg|_en)?-|icon\.svg|manifest\.)/.test(name))) },
    { name: "Everything kept offline", most: 2500, kb: total([...offline, "sw.js"]) },
    { name: "The π worker", most: 150, kb: total(offline.filter((name) => name.startsWith("pi_worker"))) },
    { name: "embed.js", most: 2, kb: total(["embed.js"]) },
  ];
}

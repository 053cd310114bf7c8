// A plain static server on loopback, as a course site would be.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const DIST = process.env.PARLOUR_DIST ?? join(ROOT, "dist");
export const SUB_PATH = "/courses/maths/parlour/";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".json": "application/json",
  ".txt": "text/plain; charset=utf-8",
};

/**
 * Serves `site.folder` under the sub-path, and `site.pages` (path to contents) beside it.
 * Both can be changed while it runs. `site.requests` lists every path asked for, and those that match
 * `site.refused` get a 404.
 */
export async function serve({ folder = DIST, gzip = false, types = TYPES, headers = {} } = {}) {
  const site = { folder, pages: {}, requests: [] };
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    site.requests.push(path);
    const file = path.startsWith(SUB_PATH) && !site.refused?.test(path) ? join(site.folder, normalize(path.slice(SUB_PATH.length - 1))) : "";
    let body = site.pages[path] ?? (await readFile(file).catch(() => undefined));
    if (body === undefined) return response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    // A draft's script that reloads it has only Trunk's own server to talk to.
    if (path.endsWith(".html") && body.includes("__TRUNK_ADDRESS__")) body = String(body).replaceAll("new WebSocket(", "new EventTarget(");
    if (gzip) body = zipped.get(path) ?? zipped.set(path, gzipSync(body, { level: 9 })).get(path);
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...(gzip && { "content-encoding": "gzip" }), ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.url = site.origin + SUB_PATH;
  site.close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return site;
}

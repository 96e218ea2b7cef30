// The plainest of hosts, on loopback: files under a sub-path, with few media types and no API.

import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

const FOLDER = "/club/gomoku/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Returns the app's address, and the paths that were asked for and are not there. */
export async function staticHost(test) {
  const missing = [];
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = path.join("../dist/web", pathname.replace(FOLDER, "") || "index.html");
    const bytes = pathname.startsWith(FOLDER) && (await fs.readFile(file).catch(() => null));
    if (!bytes) missing.push(pathname);
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[path.extname(file)] ?? "application/octet-stream",
    });
    response.end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, missing, stop };
}

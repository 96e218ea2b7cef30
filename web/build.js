// Bundles the app into dist/web. `cargo xtask web` makes generated/ first, and then runs this.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MAX_COMPRESSED_BYTES = 1_500_000;
const OUT = "../dist/web";
const LOCALES = "../core/app/locales";

/**
 * Returns the paths of what it wrote, within the site.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @returns {Promise<string[]>}
 */
async function bundle(entry, constants = {}, entryNames = "assets/[name]-[hash]") {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: OUT,
    entryNames,
    assetNames: "assets/[name]-[hash]",
    loader: { ".wasm": "file", ".wav": "file" },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    target: ["chrome111", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    metafile: true,
    logOverride: { "empty-import-meta": "silent" },
  });
  return Object.keys(metafile.outputs).map((file) => path.posix.relative(OUT, file));
}

/**
 * The core's `web-` messages, by language.
 * @returns {Record<string, Record<string, string>>}
 */
function excuses() {
  const messages = (language) => {
    const text = fs.readFileSync(`${LOCALES}/${language}/app.ftl`, "utf8");
    return Object.fromEntries([...text.matchAll(/^web-(\w+) = (.*)$/gm)].map((it) => it.slice(1)));
  };
  return Object.fromEntries(
    fs
      .readdirSync(LOCALES)
      .filter((it) => /^\w+$/.test(it))
      .map((it) => [it, messages(it)]),
  );
}

fs.rmSync(OUT, { recursive: true, force: true });
fs.cpSync("public", OUT, { recursive: true });
fs.copyFileSync("../ios/icon.svg", `${OUT}/icon.svg`);
const [thinker] = await bundle("workers/thinker.ts");
const app = [
  ...(await bundle("src/early.ts")),
  ...(await bundle("src/main.tsx", { THINKER_NAME: path.basename(thinker), EXCUSES: excuses() })),
];
const page = fs
  .readFileSync("public/index.html", "utf8")
  .replace(/(assets\/\w+)(\.\w+)/g, (_, stem, ending) =>
    app.find((file) => file.startsWith(`${stem}-`) && file.endsWith(ending)),
  );
fs.writeFileSync(`${OUT}/index.html`, page);

const files = ["index.html", "icon.svg", "manifest.json", thinker, ...app];
const version = files.reduce(
  (hash, file) => hash.update(fs.readFileSync(`${OUT}/${file}`)),
  createHash("sha256"),
);
const offline = await bundle(
  "workers/offline.ts",
  { FILES: files, VERSION: version.digest("hex") },
  "[name]",
);

let bytes = 0;
for (const file of [...files, ...offline]) {
  const compressed = gzipSync(fs.readFileSync(`${OUT}/${file}`), { level: 9 });
  fs.writeFileSync(`${OUT}/${file}.gz`, compressed);
  bytes += compressed.length;
}
console.log(`Wrote dist/web: ${(bytes / 1e6).toFixed(2)} MB with gzip`);
if (bytes > MAX_COMPRESSED_BYTES) throw new Error(`the limit is ${MAX_COMPRESSED_BYTES} bytes`);

// Bundles the app into dist/web. `cargo xtask web` makes generated/ first, and then runs this.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MAX_COMPRESSED_BYTES = 1_448_000;
const OUT = "../dist/web";
const LOCALES = "../core/app/locales";
const LANGUAGES = fs.readdirSync(LOCALES).filter((it) => /^\w+$/.test(it));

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
  return Object.fromEntries(LANGUAGES.map((it) => [it, messages(it)]));
}

/**
 * Writes a file for each language but English, and returns their paths within the site.
 * @returns {Record<string, string>}
 */
function writeTranslations() {
  const files = {};
  for (const language of LANGUAGES.filter((it) => it !== "en")) {
    const read = (name) => fs.readFileSync(`${LOCALES}/${language}/${name}.ftl`, "utf8");
    const messages = read("app") + read("guide");
    const hash = createHash("sha256").update(messages).digest("hex").slice(0, 8);
    files[language] = `assets/${language}-${hash}.txt`;
    fs.writeFileSync(`${OUT}/${files[language]}`, messages);
  }
  return files;
}

/**
 * Writes a file's gzip beside it, and returns the size of that.
 * @param {string} file
 * @returns {number}
 */
function compress(file) {
  const compressed = gzipSync(fs.readFileSync(`${OUT}/${file}`), { level: 9 });
  fs.writeFileSync(`${OUT}/${file}.gz`, compressed);
  return compressed.length;
}

fs.rmSync(OUT, { recursive: true, force: true });
fs.cpSync("public", OUT, { recursive: true });
fs.copyFileSync("../ios/icon.svg", `${OUT}/icon.svg`);
const [thinker] = await bundle("workers/thinker.ts");
const translations = writeTranslations();
const app = [
  ...(await bundle("src/early.ts")),
  ...(await bundle("src/main.tsx", {
    THINKER_NAME: path.basename(thinker),
    EXCUSES: excuses(),
    TRANSLATIONS: translations,
  })),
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
  { FILES: files, TRANSLATIONS: translations, VERSION: version.digest("hex") },
  "[name]",
);

// A first load fetches one translation at most.
let bytes = Math.max(...Object.values(translations).map(compress));
for (const file of [...files, ...offline]) bytes += compress(file);
console.log(`Wrote dist/web: a first load takes at most ${bytes} bytes with gzip`);
if (bytes > MAX_COMPRESSED_BYTES) throw new Error(`the limit is ${MAX_COMPRESSED_BYTES} bytes`);

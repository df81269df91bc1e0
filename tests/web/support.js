// What the web tests and the benchmark share. RINGBRICK names the program, and NODE_PATH the tools.
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");
const { PNG } = require("pngjs");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ringbrick-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));
let files = 0;

const source = (name) => path.join(__dirname, "../..", name);
const starterPack = source("resources/levels/starter.bricks");

const ringbrick = (...words) =>
  spawnSync(process.env.RINGBRICK, words, { encoding: "utf8", cwd: folder });

function written(text, extension) {
  const file = path.join(folder, `${++files}.${extension}`);
  fs.writeFileSync(file, text);
  return file;
}

/** `pack` is a file's name, or a pack as an object. */
function exported(pack, format) {
  const file = typeof pack === "string" ? pack : written(JSON.stringify(pack), "bricks");
  const target = path.join(folder, `${++files}.${format}`);
  execFileSync(process.env.RINGBRICK, ["export", file, target, "--format", format]);
  return target;
}

const pageOf = (pack) => pathToFileURL(exported(pack, "html")).href;

function packOf(...levels) {
  const kinds = { red: { color: "#ff2020" }, steel: { color: "#20ff20", indestructible: true } };
  const arena = { shape: "rect", width: 800, height: 600 };
  return {
    format: "ringbrick",
    version: 1,
    name: "Test",
    kinds,
    levels: levels.map((level) => ({ arena, ...level })),
  };
}

/** The first serve wins it. */
const quickWin = (name) => ({
  name,
  ball: { speed: 2000 },
  blocks: [{ x: 0, y: 100, w: 800, h: 100, kind: "red" }],
});

function launch(...flags) {
  const quiet = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-first-run",
  ];
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    headless: !flags.includes("--use-angle=gl"),
    args: [...quiet, "--enable-unsafe-swiftshader", ...flags],
  });
}

/** Serves the folder of exports on this computer, until the process ends. */
async function serve() {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = http.createServer((request, response) => {
    const file = path.join(folder, new URL(request.url, "http://localhost").pathname);
    if (!fs.existsSync(file)) return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": types[path.extname(file)] ?? "text/plain" })
      .end(fs.readFileSync(file));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done).unref());
  return (file) => `http://127.0.0.1:${server.address().port}/${path.relative(folder, file)}`;
}

/** How many pixels of a part of the page match, and where their middle is, as shares of its size. */
async function pixelsOf(locator, matches) {
  const { data, width, height } = PNG.sync.read(await locator.screenshot());
  let [count, x, y] = [0, 0, 0];
  for (let index = 0; index < width * height; ++index) {
    if (!matches(data[4 * index], data[4 * index + 1], data[4 * index + 2])) continue;
    ++count;
    x += (index % width) / width;
    y += index / width / height;
  }
  return { share: count / (width * height), x: x / count, y: y / count };
}

const isRed = (red, green, blue) => red > 170 && green < 90 && blue < 90;
/** The paddle and the ball. */
const isPale = (red, green, blue) => red > 170 && green > 170 && blue > 170;

/** Asks until the answer is true. */
async function until(question) {
  for (
    const end = Date.now() + 20_000;
    !(await question());
    await new Promise((done) => setTimeout(done, 30))
  ) {
    if (Date.now() > end) throw new Error(`never came true: ${question}`);
  }
}

/** Has each engine that starts from now on list itself in `globalThis.engines`. Also runs in a page. */
function watchEngines() {
  globalThis.engines = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      globalThis.engines.push(new WeakRef(this.exports.memory));
    }
  };
}

module.exports = {
  exported,
  isPale,
  isRed,
  launch,
  packOf,
  pageOf,
  pixelsOf,
  quickWin,
  ringbrick,
  serve,
  source,
  starterPack,
  until,
  watchEngines,
  written,
};

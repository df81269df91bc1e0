// The browser's half of `ringbrick-bench web`. Each part prints one line of JSON.
//   bench.js frames PACK gl|swiftshader
//   bench.js costs
const fs = require("node:fs");
const path = require("node:path");
const { gzipSync } = require("node:zlib");
const {
  exported,
  launch,
  packOf,
  pageOf,
  serve,
  starterPack,
  watchEngines,
  written,
} = require("./support");

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** In full play, on a canvas of 1280×720 with the HUD about it. */
async function frames(pack, backend) {
  const browser = await launch(`--use-angle=${backend}`, "--ignore-gpu-blocklist");
  const page = await browser.newPage({ viewport: { width: 1280, height: 802 } });
  await page.goto(`${pageOf(pack)}#level=1`);
  await page.locator(".rb-opening").waitFor();
  await page.keyboard.press("m"); // The desktop's half makes no sound either.
  const result = await page.evaluate(async () => {
    const serveKey = new KeyboardEvent("keydown", { code: "Space" });
    const rateOver = async (count) => {
      const start = performance.now();
      for (let frame = 0; frame < count; ++frame) {
        if (frame % 30 === 0) document.querySelector(".rb-player").dispatchEvent(serveKey);
        await new Promise(requestAnimationFrame);
      }
      return (1000 * count) / (performance.now() - start);
    };
    await rateOver(60);
    const gl = document.querySelector(".rb-canvas").getContext("webgl2");
    const renderer = gl.getParameter(
      gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL,
    );
    return { framesPerSecond: await rateOver(150), renderer, height: gl.drawingBufferHeight };
  });
  await browser.close();
  return result;
}

async function costs() {
  const seconds = [];
  let file;
  for (let round = 0; round < 5; ++round) {
    const start = performance.now();
    file = exported(starterPack, "html");
    seconds.push((performance.now() - start) / 1000);
  }
  const bytes = fs.readFileSync(file);

  const browser = await launch("--js-flags=--expose-gc", "--enable-precise-memory-info");
  const page = await browser.newPage({ viewport: { width: 240, height: 240 } });
  const urlOf = await serve();
  await page.goto(urlOf(written("", "html")));
  const blocks = Array.from({ length: 500 }, (_, index) => ({
    x: 32 * (index % 25),
    y: 5 * Math.floor(index / 25),
    w: 32,
    h: 5,
    kind: "red",
  }));
  const thousand = packOf({
    blocks,
    rings: [{ inner: 100, outer: 120, count: 500, spin: 9, kind: "red" }],
  });
  const stateMilliseconds = await page.evaluate(
    async ([library, text]) => {
      const game = (await (await import(library)).load()).readPack(text).levels[0].newGame();
      const start = performance.now();
      for (let frame = 0; frame < 2000; ++frame) {
        game.tick();
        const { bricks, balls, paddle, items, bolts, events } = game;
        if (bricks.length !== 1000 || !(balls && paddle && items && bolts && events))
          throw new Error("no state");
      }
      return (performance.now() - start) / 2000;
    },
    [urlOf(path.join(exported(thousand, "web"), "ringbrick.js")), JSON.stringify(thousand)],
  );

  await page.addInitScript(watchEngines);
  await page.goto(pageOf(starterPack));
  await page.locator(".rb-title").waitFor();
  const megabytesAfter = async (levels) => {
    for (let level = 0; level < levels; ++level) {
      await page.evaluate((number) => (location.hash = `level=${number}`), (level % 24) + 1);
      await page.keyboard.press("Space");
      await page.waitForTimeout(150);
    }
    return page.evaluate(() => {
      window.gc();
      return {
        engine: window.engines[0].deref().buffer.byteLength / 1e6,
        script: performance.memory.usedJSHeapSize / 1e6,
      };
    });
  };
  const megabytes = {
    after48Levels: await megabytesAfter(48),
    after480: await megabytesAfter(432),
  };
  await browser.close();
  return {
    pageBytes: bytes.length,
    gzippedBytes: gzipSync(bytes).length,
    exportSeconds: median(seconds),
    stateMilliseconds,
    shareOfAFrame: stateMilliseconds / (1000 / 60),
    megabytes,
  };
}

const [part, ...parts] = process.argv.slice(2);
({ frames, costs })[part](...parts).then((result) => console.log(JSON.stringify(result)));

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const { test } = require("node:test");
const { gzipSync } = require("node:zlib");
const {
  exported,
  isRed,
  packOf,
  pageOf,
  pixelsOf,
  quickWin,
  ringbrick,
  starterPack,
  until,
  watchEngines,
} = require("./support");
const { buttonOf, shows, visit } = require("./visit");

const twoLevels = pageOf(packOf(quickWin("One"), { ...quickWin("Two"), background: "#0000c0" }));
const isBlueFloor = (red, green, blue) => blue > 40 && blue > 3 * red && blue > 3 * green;
const boardOf = (page, matches) => pixelsOf(page.locator(".rb-canvas"), matches);

async function carryOn(page, message) {
  await shows(page, message);
  await until(async () => {
    if ((await page.locator(".rb-won, .rb-lost").count()) === 0) return true;
    await page.evaluate(() =>
      document.querySelector(".rb-won .rb-primary, .rb-lost .rb-primary")?.click(),
    );
  });
}

test("the starter pack's page is small", () => {
  const bytes = fs.readFileSync(exported(starterPack, "html"));
  assert.ok(bytes.length <= 1_000_000, `${bytes.length}`);
  assert.ok(gzipSync(bytes).length <= 350_000, `${gzipSync(bytes).length}`);
});

test("a whole run is drawn and remembered, with no request", async (t) => {
  const page = await visit(t, "about:blank");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(twoLevels);
  await until(async () => (await pixelsOf(page.locator(".rb-hero"), isRed)).share > 0.05);
  await page.keyboard.press("Space");
  await shows(page, "Level 1 of 2");
  await page.keyboard.press("Space");
  await carryOn(page, "Level cleared");

  await page.reload();
  await buttonOf(page, /Continue.*Two.*Score 50/).click();
  await shows(page, "Level 2 of 2");
  const wall = await boardOf(page, isRed);
  assert.ok(wall.share > 0.06, `${wall.share}`);
  assert.ok(wall.y < 0.35, `${wall.y}`);
  assert.ok((await boardOf(page, isBlueFloor)).share > 0.3);
  await page.keyboard.press("Space");
  await carryOn(page, "Pack cleared");
  await page.getByLabel("Your name").pressSequentially("<b>p m");

  await page.reload();
  assert.equal(await page.locator(".rb-scores li").textContent(), "1<b>p m100");
  await buttonOf(page, "Levels").click();
  assert.equal(await page.locator(".rb-tick").count(), 2);
  await until(
    async () => (await pixelsOf(page.locator(".rb-card").last(), isBlueFloor)).share > 0.2,
  );
  assert.deepEqual(new Set(requests), new Set([twoLevels]));
});

test("a link opens a level, and one to no level the title", async (t) => {
  const page = await visit(t, `${twoLevels}#level=3`);
  await shows(page, "Play");
  await page.evaluate(() => (location.hash = "level=2"));
  await shows(page, "Level 2 of 2");
});

test("names stay text", async (t) => {
  const name = "</script><img src=x> <!-- <script> {{script}} $& %1 日本語";
  const page = await visit(
    t,
    pageOf({
      ...packOf({ ...quickWin(name), author: name }, quickWin("")),
      name: `</title>${name}`,
    }),
  );
  await shows(page, `</title>${name}`);
  assert.equal(await page.title(), `</title>${name}`);
  await buttonOf(page, "Levels").click();
  await shows(page, "Level 2");
  await buttonOf(page, name).click();
  await shows(page, `by ${name}`);
  assert.equal(await page.locator(".rb-hud h2").textContent(), name);
  assert.equal(await page.locator("img").count(), 0);
});

test("a saved replay verifies on the desktop", async (t) => {
  const page = await visit(t, `${pageOf(starterPack)}#level=5`);
  await shows(page, "Level 5 of 24");
  await page.keyboard.press("Space");
  await page.mouse.move(500, 300, { steps: 8 });
  await until(async () => (await page.locator(".rb-score").textContent()) !== "0");
  await page.keyboard.press("p");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonOf(page, "Save Replay").click(),
  ]);
  assert.equal(download.suggestedFilename(), "First Orbit.replay");
  const { status, stdout } = ringbrick("replay", await download.path());
  assert.equal(status, 0, stdout);
  assert.match(stdout, new RegExp(`score ${await page.locator(".rb-score").textContent()},`));
});

test("the determinism hash is the desktop's", async (t) => {
  const page = await visit(t, "about:blank");
  const [still, moving, shaped, plotted] = await page.evaluate(
    async (base64) => {
      const nothing = new Proxy({}, { get: () => () => 0 });
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const { instance } = await WebAssembly.instantiate(
        bytes,
        new Proxy({}, { get: () => nothing }),
      );
      instance.exports._initialize();
      const { seededGames, seededGamesInMotion, seededGamesWithShapes, seededGamesWithPlots } =
        instance.exports;
      return [
        seededGames(),
        seededGamesInMotion(),
        seededGamesWithShapes(),
        seededGamesWithPlots(),
      ].map((hash) => String(BigInt.asUintN(64, hash)));
    },
    fs.readFileSync(process.env.SEEDED_GAMES, "base64"),
  );
  assert.match(
    execFileSync(process.env.STATE_HASH, { encoding: "utf8" }),
    new RegExp(
      `^hash ${still},.*\nin motion ${moving},.*\nwith shapes ${shaped},.*\nwith plots ${plotted},`,
    ),
  );
});

test("options act, and last", async (t) => {
  const page = await visit(t, `${twoLevels}#level=1`, { reducedMotion: "reduce" });
  await shows(page, "Level 1 of 2");
  const tilted = await boardOf(page, isRed);
  await page.keyboard.press("Escape");
  await buttonOf(page, "Options").click();
  assert.equal(await page.getByLabel("Reduced motion").isChecked(), true);
  await page.getByLabel("Flat view").check();
  await page.getByRole("checkbox", { name: "Full screen" }).click();
  await until(() => page.evaluate(() => document.fullscreenElement !== null));
  await page.getByText("Notices").click();
  assert.match(
    await page.locator("pre").innerText(),
    /Niels Lohmann[^]*Permission is hereby granted/,
  );
  await page.getByLabel("Language").selectOption("ja");
  await buttonOf(page, "完了").click();
  await shows(page, "一時停止");
  await page.reload();
  await shows(page, "レベル 1 / 2");
  assert.ok((await boardOf(page, isRed)).share > tilted.share * 1.05);
  await shows(await visit(t, twoLevels, { locale: "ja-JP" }), "プレイ");
});

test("it plays with storage refused, or damaged", async (t) => {
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const damage = () => (Storage.prototype.getItem = () => '{"format": [');
  for (const prepare of [refuse, damage]) {
    const page = await visit(t, `${twoLevels}#level=2`, { prepare });
    await shows(page, "Level 2 of 2");
    await page.keyboard.press("Space");
    await carryOn(page, "Pack cleared");
    await shows(page, "High scores");
    assert.equal(
      await page.getByText("does not let the page keep").count(),
      prepare === refuse ? 1 : 0,
    );
  }
});

test("it survives a resize, a hidden tab and a lost context", async (t) => {
  const page = await visit(t, `${twoLevels}#level=2`);
  await shows(page, "Level 2 of 2");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await shows(page, "Paused");
  await page.setViewportSize({ width: 900, height: 560 });
  await until(() => page.evaluate(() => document.querySelector(".rb-canvas").width === 900));
  await page.evaluate(() => {
    window.loser = document
      .querySelector(".rb-canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await page.getByText("has taken the graphics away").waitFor();
  await page.keyboard.press("Space");
  await page.evaluate(() => window.loser.restoreContext());
  await buttonOf(page, "Resume").click();
  assert.ok((await boardOf(page, isRed)).share > 0.04);
  assert.ok((await boardOf(page, isBlueFloor)).share > 0.2);
});

test("it says when WebGL 2 is missing", async (t) => {
  const prepare = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (sort) {
      return sort === "webgl2" ? null : getContext.call(this, sort);
    };
  };
  await shows(await visit(t, `${twoLevels}#level=1`, { prepare }), "This game needs WebGL 2");
});

test("it sounds, unless muted", async (t) => {
  const prepare = () => {
    const { connect } = AudioNode.prototype;
    window.loudest = 0;
    GainNode.prototype.connect = function (target) {
      const ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      const samples = new Float32Array(ear.fftSize);
      setInterval(() => {
        ear.getFloatTimeDomainData(samples);
        window.loudest = Math.max(window.loudest, ...samples);
      }, 100);
      return connect.call(this, target);
    };
  };
  for (const key of ["m", "x"]) {
    const page = await visit(t, `${twoLevels}#level=2`, { prepare });
    await shows(page, "Level 2 of 2");
    await page.keyboard.press(key);
    await page.keyboard.press("Space");
    if (key === "x") await until(() => page.evaluate(() => window.loudest > 0.05));
    await carryOn(page, "Pack cleared");
    assert.equal(await page.evaluate(() => window.loudest === 0), key === "m");
  }
});

test("changing levels takes no more and more memory", async (t) => {
  const page = await visit(t, pageOf(starterPack), {
    prepare: watchEngines,
    viewport: { width: 240, height: 240 },
  });
  await shows(page, "Play");
  const round = () =>
    page.evaluate(async () => {
      for (let level = 1; level <= 24; ++level) {
        location.hash = `level=${level}`;
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
      }
      return [window.engines[0].deref().buffer.byteLength, document.querySelectorAll("*").length];
    });
  const [bytes, elements] = await round();
  for (let again = 0; again < 6; ++again) await round();
  const [bytesLater, elementsLater] = await round();
  // The heap settles by a page or two. Leaking the smallest level would add megabytes.
  assert.ok(bytesLater <= bytes + 4 * 65_536, `${bytes} became ${bytesLater}`);
  assert.equal(elementsLater, elements);
});

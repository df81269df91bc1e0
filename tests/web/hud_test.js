const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { packOf, pageOf, quickWin, ringbrick, source, until } = require("./support");
const { buttonOf, shows, visit } = require("./visit");

const unfolding = JSON.parse(fs.readFileSync(source("tests/data/unfolding.bricks"), "utf8"));

/** Has the page's frames come only from `framesUntil()`, each a sixtieth of a second after the last. */
function holdFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.framesUntil = (selector, text) => {
    const isThere = () =>
      [...document.querySelectorAll(selector)].some((part) => part.textContent.includes(text));
    // Drawing them all in software would take far longer than the game.
    const calls = WebGL2RenderingContext.prototype;
    const draws = Object.keys(calls).filter((name) => /^draw(Arrays|Elements)/.test(name));
    const real = draws.map((name) => calls[name]);
    for (const name of draws) calls[name] = () => {};
    let frames = 0;
    for (; !isThere(); ++frames) {
      if (frames === 2000) throw new Error(`never shown: ${text}`);
      const due = waiting;
      waiting = [];
      now += 1000 / 60;
      for (const callback of due) callback(now);
    }
    draws.forEach((name, index) => (calls[name] = real[index]));
    return frames;
  };
}

const playUntil = (page, selector, text) =>
  page.evaluate((parts) => window.framesUntil(...parts), [selector, text]);

async function served(t, pack, options) {
  const page = await visit(t, `${pageOf(pack)}#level=1`, { prepare: holdFrames, ...options });
  await page.locator(".rb-hud").waitFor({ state: "attached" });
  await (options.hasTouch ? page.touchscreen.tap(180, 200) : page.keyboard.press("Space"));
  return page;
}

/** The texts that stick out of the page, lie on others, or have no room at all. */
const misfitsIn = (page, selector) =>
  page.locator(selector).evaluateAll((parts) => {
    for (const animation of document.getAnimations()) animation.finish();
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const overlap = (a, b) =>
      a !== b &&
      a.left + 1 < b.right &&
      b.left + 1 < a.right &&
      a.top + 1 < b.bottom &&
      b.top + 1 < a.bottom;
    const misfits = (box) =>
      box.width < 8 ||
      box.left < 0 ||
      box.right > innerWidth ||
      box.bottom > innerHeight ||
      boxes.some((other) => overlap(box, other));
    return parts.filter((_part, index) => misfits(boxes[index])).map((part) => part.outerHTML);
  });
const hudParts = ".rb-figure > *, .rb-icon svg, .rb-notices p, .rb-effect, .rb-combo b";

const phone = { hasTouch: true, isMobile: true };
for (const [name, options] of Object.entries({
  "a desktop": { viewport: { width: 900, height: 640 } },
  "an upright phone": { viewport: { width: 360, height: 640 }, ...phone },
  "a phone on its side": { viewport: { width: 640, height: 360 }, ...phone },
  "a narrow frame": { viewport: { width: 360, height: 480 } },
})) {
  test(`a level is told as it unfolds, on ${name}`, async (t) => {
    const page = await served(t, unfolding, options);
    const textOf = (selector) => page.locator(selector).allTextContents();
    assert.deepEqual(await textOf(".rb-target"), [`Goal: ${unfolding.levels[0].goal} 1 left`]);
    await playUntil(page, ".rb-notices", "Incoming");
    assert.deepEqual(await textOf(".rb-notices p"), ["Cleared: <i>locks", "Incoming: wave"]);
    await playUntil(page, ".rb-combo", "Combo ×8");
    assert.ok((await textOf(".rb-notices p")).includes("Extra life"));
    assert.deepEqual(await textOf(".rb-lives, .rb-effect"), ["6", "<u>calm"]);
    assert.match(await page.locator(".rb-effect img").getAttribute("src"), /%2360%3B%26%2338/);
    assert.deepEqual(await misfitsIn(page, hudParts), []);
    await playUntil(page, ".rb-won", "550 points");
    assert.deepEqual((await textOf(".rb-tile")).slice(1), [
      "10Bricks",
      "8Best combo",
      "1Items",
      "6Lives left",
    ]);
    assert.deepEqual(await textOf(".rb-remark, .rb-combo b, .rb-notices p"), ["No life lost"]);
    assert.deepEqual(await misfitsIn(page, ".rb-tile, .rb-panel button"), []);
  });

  test(`a dozen effects fit on ${name}`, async (t) => {
    const effects =
      "wide slow pierce shield gold magnet darkness weak badMagnet sticky scatter bomb".split(" ");
    const [level] = unfolding.levels;
    const blocks = effects.map((drop, index) => ({
      x: 66 * index,
      y: 420,
      w: 66,
      h: 20,
      kind: "charge",
      drop,
    }));
    const items = Object.fromEntries(effects.map((effect) => [effect, { effect }]));
    const page = await served(
      t,
      {
        ...unfolding,
        items,
        levels: [
          {
            ...level,
            blocks: [...blocks, level.blocks.at(-1)],
            groups: { [level.goal]: {} },
            ball: { speed: 150 },
          },
        ],
      },
      options,
    );
    for (const count of [5, 12]) {
      await playUntil(page, `.rb-effect:nth-child(${count})`, "");
      assert.deepEqual(await misfitsIn(page, hudParts), []);
    }
  });
}

test("reduced motion has no slow moment and no animation", async (t) => {
  const seen = {};
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const page = await served(t, packOf(quickWin("One"), quickWin("Two")), { reducedMotion });
    seen[reducedMotion] = {
      frames: await playUntil(page, ".rb-won", "50 points"),
      animation: await page
        .locator(".rb-won")
        .evaluate((panel) => getComputedStyle(panel).animationName),
    };
  }
  assert.ok(seen["no-preference"].frames > seen.reduce.frames + 15, JSON.stringify(seen));
  assert.deepEqual([seen.reduce.animation, seen["no-preference"].animation], ["none", "rb-appear"]);
});

test("the pack's lives and extra lives last through a resumed run, and its replay verifies", async (t) => {
  const pack = {
    ...packOf(quickWin("One"), quickWin("Two")),
    version: 2,
    lives: 5,
    extraLifeEvery: 100,
  };
  const page = await visit(t, pageOf(pack));
  await buttonOf(page, "Play").click();
  await page.keyboard.press("Space");
  await shows(page, "Level cleared");
  await page.reload();
  await buttonOf(page, /Continue.*Two.*Lives 5/).click();
  await page.keyboard.press("Space");
  await shows(page, "100 points");
  await until(async () => (await page.locator(".rb-lives").textContent()) === "6");
  assert.match(await page.locator(".rb-remark").textContent(), /^50 in this level/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonOf(page, "Save Replay").click(),
  ]);
  const { status, stdout } = ringbrick("replay", await download.path());
  assert.equal(status, 0, stdout);
  assert.match(stdout, /won, score 50, lives 6/);
});

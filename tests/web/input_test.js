const assert = require("node:assert/strict");
const { test } = require("node:test");
const { packOf, pageOf, quickWin, until } = require("./support");
const { buttonOf, paddleOn, shows, visit } = require("./visit");

/** A serve leans by up to 15°, at random. The ring is wide enough for any of them to win. */
const round = {
  arena: { shape: "circle", radius: 400 },
  rings: [{ inner: 40, outer: 120, count: 1, kind: "red" }],
};
const url = pageOf(packOf(quickWin("Wall"), round));
const phone = { hasTouch: true, isMobile: true };

async function open(t, level, options) {
  const page = await visit(t, `${url}#level=${level}`, options);
  await shows(page, `Level ${level} of 2`);
  return page;
}

async function swipe(page, ...points) {
  const touch = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries())
    await touch.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the mouse and the keys steer, and a click serves", async (t) => {
  const page = await open(t, 1);
  await page.mouse.move(160, 450);
  await until(async () => Math.abs((await paddleOn(page)).x - 0.25) < 0.02);
  await page.keyboard.down("d");
  await until(async () => (await paddleOn(page)).x > 0.8);
  await page.keyboard.up("d");
  await page.keyboard.down("ArrowLeft");
  await until(async () => (await paddleOn(page)).x < 0.2);
  await page.keyboard.up("ArrowLeft");
  await page.mouse.click(320, 450);
  await shows(page, "Level cleared");
});

for (const [way, viewport, finger] of [
  ["upright", { width: 360, height: 700 }, [150, 640]],
  ["on its side", { width: 740, height: 340 }, [660, 250]],
]) {
  test(`a phone held ${way} is steered from beside the board`, async (t) => {
    const page = await open(t, 1, { ...phone, viewport });
    const board = await page.locator(".rb-canvas").boundingBox();
    const [x, y] = finger;
    assert.ok(x > board.x + board.width || y > board.y + board.height);
    assert.ok(board.width === viewport.width || board.height === viewport.height);
    await swipe(page, [x, y], [x + 30, y], [x + 60, y]);
    await until(async () => Math.abs(((await paddleOn(page)).x - 0.5) * board.width - 84) < 5);
    assert.equal(await page.locator(".rb-score").textContent(), "0");

    await buttonOf(page, "Pause").tap();
    for (const part of await page.locator("button, .rb-figure").all()) {
      const box = await part.boundingBox();
      assert.ok(box.x + box.width <= viewport.width, await part.textContent());
      assert.ok(box.y + box.height <= viewport.height, await part.textContent());
    }
    await buttonOf(page, "Resume").tap();
    await page.touchscreen.tap(x, y);
    await shows(page, "Level cleared");
  });
}

test("in a round arena the paddle goes the way of the finger", async (t) => {
  const page = await open(t, 2, { ...phone, viewport: { width: 360, height: 700 } });
  const right = Array.from({ length: 12 }, (_, step) => [20 + 25 * step, 680]);
  const up = Array.from({ length: 12 }, (_, step) => [295, 680 - 12 * step]);
  await swipe(page, ...right, ...up);
  await until(async () => {
    const { x, y } = await paddleOn(page);
    return x > 0.6 && y < 0.45;
  });
});

test("a gamepad works the menus and plays", async (t) => {
  const prepare = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const page = await visit(t, url, { prepare });
  const [A, start, down, right] = [0, 9, 13, 15];
  const press = (index) =>
    page.evaluate(async (button) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[button].pressed = pressed;
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }
    }, index);
  const tilt = (...axes) => page.evaluate((to) => (window.pad.axes = to), axes);

  await shows(page, "Play");
  for (const button of [down, A, right, A]) await press(button);
  await shows(page, "Level 2 of 2");
  await tilt(-1, 0);
  await until(async () => (await paddleOn(page)).x < 0.25);
  await tilt(0, 0);
  await press(start);
  await shows(page, "Paused");
  await press(A);
  await press(A);
  await shows(page, "Pack cleared");

  await page.evaluate(() => (location.hash = "level=1"));
  await tilt(1, 0);
  await until(async () => (await paddleOn(page)).x > 0.8);
});

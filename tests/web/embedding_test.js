const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const {
  exported,
  isRed,
  packOf,
  pixelsOf,
  quickWin,
  serve,
  source,
  until,
  written,
} = require("./support");
const { buttonOf, shows, visit } = require("./visit");

const pack = packOf(quickWin("Wall"), quickWin("More"));
const folder = exported(pack, "web");
const serving = serve();
const example = async (t, name) =>
  visit(t, (await serving)(path.join(folder, `example-${name}.html`)));

test("the page plays in a sandboxed iframe of another origin", async (t) => {
  const urlOf = await serving;
  const frame = `<iframe sandbox="allow-scripts" src="${urlOf(exported(pack, "html"))}" width=500 height=400></iframe>`;
  const page = await visit(
    t,
    urlOf(written(`<link rel=icon href="data:,"><input>${frame}`, "html")),
  );
  const game = page.frameLocator("iframe");
  await buttonOf(game, "Play").click();
  await shows(game, "Level 1 of 2");
  await page.locator("input").click();
  await buttonOf(game, "Resume").click();
  await page.keyboard.press("Space");
  await shows(game, "Level cleared");
});

test("one call mounts a player, beside another, and destroy() takes it away", async (t) => {
  const page = await example(t, "player");
  await shows(page, "Play");
  const refusals = await page.evaluate(async (text) => {
    const { mount } = await import("./ringbrick.js");
    const place = document.body.appendChild(document.createElement("aside"));
    const refusalOf = (...parts) => mount(place, ...parts).catch(String);
    const texts = [
      await refusalOf("{]"),
      await refusalOf(text, { level: 9 }),
      place.childElementCount,
    ];
    window.second = await mount(place, text, { level: 2, language: "ja" });
    return texts;
  }, JSON.stringify(pack));
  assert.match(
    refusals.join("\n"),
    /line 1, column 2.*\n.*level: expected a whole number from 1 to 2, not 9\n0/,
  );
  await shows(page, "スコア");
  assert.ok((await pixelsOf(page.locator("aside .rb-canvas"), isRed)).share > 0.02);
  await page.evaluate(() => window.second.destroy());
  assert.equal(await page.locator(".rb-player").count(), 1);
  await buttonOf(page, "Play").click();
  await page.keyboard.press("Space");
  await shows(page, "Level cleared");
});

test("the page and the examples draw a shape, and not its box", async (t) => {
  const box = { x: 250, y: 100, w: 300, h: 300, kind: "red" };
  const points = [
    [0, 0],
    [1, 0],
    [0.5, 1],
  ];
  const shares = { player: [], canvas: [], three: [] };
  for (const shape of [{}, { shape: "round" }, { shape: "polygon", points }]) {
    const files = exported({ ...packOf({ blocks: [{ ...box, ...shape }] }), version: 2 }, "web");
    fs.symlinkSync(process.env.NODE_PATH, path.join(files, "node_modules"));
    for (const [name, seen] of Object.entries(shares)) {
      const page = await visit(t, (await serving)(path.join(files, `example-${name}.html`)));
      const canvas = page.locator(name === "player" ? ".rb-hero" : "canvas");
      await until(async () => (await pixelsOf(canvas, isRed)).share > 0.01);
      seen.push((await pixelsOf(canvas, isRed)).share);
      await page.goto("about:blank");
    }
  }
  for (const [name, [whole, disc, triangle]] of Object.entries(shares)) {
    assert.ok(Math.abs(disc / whole - Math.PI / 4) < 0.12, `${name}: ${disc / whole}`);
    assert.ok(Math.abs(triangle / whole - 0.5) < 0.12, `${name}: ${triangle / whole}`);
  }
});

for (const name of ["canvas", "three"]) {
  test(`the ${name} example draws and plays`, async (t) => {
    if (name === "three") fs.symlinkSync(process.env.NODE_PATH, path.join(folder, "node_modules"));
    const page = await example(t, name);
    const canvas = page.locator("canvas");
    await page.getByText("Wall · Score 0").waitFor();
    await until(async () => (await pixelsOf(canvas, isRed)).share > 0.03);
    await canvas.click();
    await page.getByText("Score 50 · Lives 3 · won").waitFor();
    assert.equal((await pixelsOf(canvas, isRed)).share, 0);
  });
}

test("the examples play a pack with a plot and its own item", async (t) => {
  const files = exported(source("tests/data/unfolding.bricks"), "web");
  fs.symlinkSync(process.env.NODE_PATH, path.join(files, "node_modules"));
  for (const name of ["canvas", "three"]) {
    const page = await visit(t, (await serving)(path.join(files, `example-${name}.html`)));
    const canvas = page.locator("canvas");
    const isCharge = (red, green, blue) => red > 130 && green > red / 3 && blue < red / 3;
    await until(async () => (await pixelsOf(canvas, isRed)).share > 0.005);
    assert.equal((await pixelsOf(canvas, isCharge)).share, 0);
    await canvas.click();
    await page.getByText("Score 550 · Lives 4 · won").waitFor();
    await page.goto("about:blank");
  }
});

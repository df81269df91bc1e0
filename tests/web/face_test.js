const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PNG } = require("pngjs");
const { isRed, packOf, pageOf, pixelsOf, quickWin, until } = require("./support");
const { shows, visit } = require("./visit");

const isGreen = (red, green, blue) => green > 170 && red < 90 && blue < 90;
const isDimBlue = (red, green, blue) => blue > 70 && blue < 160 && red < 20 && green < 20;
const boardOf = (page, matches) => pixelsOf(page.locator(".rb-canvas"), matches);

/** A row of pixels, four numbers each. */
function urlOf(...bytes) {
  const png = new PNG({ width: bytes.length / 4, height: 1 });
  png.data.set(bytes);
  return `data:image/png;base64,${PNG.sync.write(png).toString("base64")}`;
}

const halfGreen = urlOf(0, 255, 0, 255, 0, 0, 0, 0);
const pictured = {
  ...packOf(quickWin("One")),
  version: 2,
  kinds: { red: { color: "#ff2020", picture: "<b>half</b>" } },
  backdrop: "blue",
  pictures: { "<b>half</b>": halfGreen, blue: urlOf(0, 0, 255, 255) },
};

test("a backdrop and a brick's picture show in the preview and in play", async (t) => {
  const page = await visit(t, pageOf(pictured));
  await until(async () => (await pixelsOf(page.locator(".rb-hero"), isGreen)).share > 0.02);
  await page.keyboard.press("Space");
  await until(async () => (await boardOf(page, isGreen)).share > 0.03);
  assert.ok((await boardOf(page, isGreen)).x < 0.4);
  assert.ok((await boardOf(page, isRed)).x > 0.6);
  assert.ok((await boardOf(page, isDimBlue)).share > 0.3);
  assert.equal(await page.getByRole("alert").filter({ hasText: "pictures" }).count(), 0);
});

test("a picture that the browser cannot decode is named, and the game plays", async (t) => {
  const page = await visit(t, `${pageOf(pictured)}#level=1`, {
    prepare: `{
      const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
      Object.defineProperty(HTMLImageElement.prototype, "src", {
        set(url) { set.call(this, url === "${halfGreen}" ? "data:image/png;base64,AAAA" : url); },
      });
    }`,
  });
  await shows(
    page,
    "This browser cannot show these pictures, so the game goes on without them: <b>half</b>",
  );
  await until(async () => (await boardOf(page, isRed)).share > 0.06);
  await page.keyboard.press("Space");
  await page.locator(".rb-won").waitFor();
});

test("each theme has a floor of its own, and draws a marked key brick with a picture", async (t) => {
  const themes = ["night", "neon", "retro", "blueprint", "paper", "ocean", "ember"];
  const kinds = { red: { color: "#ff2020", hits: 2, regenerates: 9, healsTo: 4, picture: "half" } };
  const blocks = [{ x: 100, y: 50, w: 600, h: 80, kind: "red", shape: "round", group: "core" }];
  const levels = themes.map((theme) => ({ theme, goal: "core", groups: { core: {} }, blocks }));
  const url = pageOf({ ...packOf(...levels), version: 2, kinds, pictures: { half: halfGreen } });
  const page = await visit(t, url);
  await page.getByRole("button", { name: "Levels" }).click();
  const floors = [];
  for (const preview of await page.locator(".rb-card .rb-preview").all()) {
    await preview.scrollIntoViewIfNeeded();
    await until(async () => (await pixelsOf(preview, isGreen)).share > 0.005);
    const { data, width, height } = PNG.sync.read(await preview.screenshot());
    const at = 4 * (Math.floor(height * 0.55) * width + Math.floor(width * 0.46));
    const floor = [...data.subarray(at, at + 3)];
    for (const other of floors)
      assert.ok(Math.hypot(...floor.map((value, index) => value - other[index])) > 15, `${floor}`);
    floors.push(floor);
  }
  assert.equal(floors.length, themes.length);
});

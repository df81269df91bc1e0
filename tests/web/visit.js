const assert = require("node:assert/strict");
const { after } = require("node:test");
const { isPale, launch, pixelsOf, until } = require("./support");

const launching = launch();
after(async () => (await launching).close());

/**
 * Opens a page in a profile of its own. The test fails on any error in it.
 * `prepare` runs in the page before its own scripts.
 */
async function visit(t, url, { prepare, ...options } = {}) {
  const context = await (
    await launching
  ).newContext({ viewport: { width: 640, height: 520 }, locale: "en-US", ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text()))
      errors.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  if (prepare) await context.addInitScript(prepare);
  await page.goto(url);
  return page;
}

const shows = (page, text) => page.getByText(text, { exact: true }).first().waitFor();
const buttonOf = (page, name) => page.getByRole("button", { name }).last();

/** Of the paddle and the ball that waits on it, as shares of the board. */
async function paddleOn(page) {
  await until(async () => (await page.locator(".rb-opening").count()) === 0);
  return pixelsOf(page.locator(".rb-canvas"), isPale);
}

module.exports = { buttonOf, paddleOn, shows, visit };

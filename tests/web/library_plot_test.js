// The library with what version 2 of packs adds: plots, behaviours, own items and pictures.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { PNG } = require("pngjs");
const { exported, packOf, ringbrick, source, written } = require("./support");

const file = source("tests/data/unfolding.bricks");
const starting = import(path.join(exported(file, "web"), "ringbrick.js")).then(({ load }) =>
  load(),
);
const unfolding = async () => (await starting).readPack(fs.readFileSync(file));

async function packWith(keys, kinds, level) {
  const pack = packOf({ paddle: { width: 790 }, ...level });
  const text = JSON.stringify({ ...pack, version: 2, ...keys, kinds: { ...pack.kinds, ...kinds } });
  const read = (await starting).readPack(text);
  assert.deepEqual(read.warnings, []);
  return read;
}

function playUntil(game, type) {
  for (let tick = 0; tick < 6000; ++tick) {
    game.tick({ launch: true });
    const event = game.events.find((each) => each.type === type);
    if (event) return event;
  }
  assert.fail(`no ${type}`);
}

function verifyOnDesktop(game) {
  const { status, stdout } = ringbrick("replay", written(game.replay(), "replay"));
  assert.equal(status, 0, stdout);
}

const idsOf = (game) => game.bricks.map(({ id }) => id);
const wall = (y, kind, more) => ({ x: 0, y, w: 800, h: 20, kind, ...more });

test("a plot can be followed to its goal", async () => {
  const [level] = (await unfolding()).levels;
  const game = level.newGame();
  const statuses = () => game.groups.map(({ status }) => status).join();
  assert.deepEqual(game.goal, {
    name: level.goal,
    status: "present",
    cleared: false,
    bricksLeft: 1,
  });
  assert.deepEqual(
    [idsOf(game), statuses()],
    [[0, 1, 10], "present,present,present,waiting,waiting"],
  );
  assert.equal(game.brickInfo(2).group, "troops");
  playUntil(game, "arrived");
  assert.deepEqual(
    game.events.map(({ type, group, points }) => [type, group ?? points]),
    [
      ["break", 50],
      ["cleared", "<i>locks"],
      ["vanished", "gate"],
      ["arrived", "wave"],
    ],
  );
  assert.deepEqual(idsOf(game), [2, 3, 4, 5, 6, 7, 8, 9, 10]);
  assert.equal(statuses(), "present,present,vanished,present,present");
  assert.deepEqual(game.groups.at(-1), {
    name: "wave",
    after: "<i>locks",
    status: "present",
    cleared: false,
    bricksLeft: 8,
  });
  playUntil(game, "won");
  assert.equal(game.goal.cleared, true);
  verifyOnDesktop(game);
});

test("a pack's own item falls, is caught and lasts", async () => {
  const pack = await unfolding();
  const look = { name: "<u>calm", effect: "slow", color: "#00c000", mark: "<&", harmful: false };
  assert.deepEqual(pack.items.slice(13), [{ ...look, amount: 0.9, seconds: Infinity }]);
  const game = pack.levels[0].newGame();
  playUntil(game, "break");
  assert.deepEqual(game.items, [{ ...game.items[0], ...look }]);
  const { item, effect } = playUntil(game, "itemCaught");
  assert.deepEqual([item, effect, game.effects], ["<u>calm", "slow", { slow: Infinity }]);
  assert.deepEqual(game.itemsInForce, [{ ...look, seconds: Infinity }]);
});

test("a run's lives and score can be carried into a game", async () => {
  const { levels, lives, extraLifeEvery } = await unfolding();
  assert.deepEqual(
    [lives, extraLifeEvery, levels[0].lives, levels[0].newGame().lives],
    [5, 400, 3, 3],
  );
  const game = levels[0].newGame({ lives, earlierScore: 750 });
  playUntil(game, "extraLife");
  assert.deepEqual([game.score, game.lives], [50, 6]);
  verifyOnDesktop(game);
  for (const earlierScore of [-1, 0.5, 2 ** 53, "7"])
    assert.throws(() => levels[0].newGame({ earlierScore }), /earlierScore: expected/);
  assert.throws(
    () => levels[0].newGame({ lives: 0 }),
    /lives: expected a whole number from 1 to 999/,
  );
});

test("grown blocks take no id from the level's bricks", async () => {
  const pack = await packWith(
    {},
    { seed: { color: "#00ff00", grows: true, hits: 2 } },
    {
      blocks: [wall(400, "seed")],
      rings: [{ inner: 40, outer: 60, count: 2, kind: "red" }],
    },
  );
  const game = pack.levels[0].newGame();
  const listed = () =>
    game.bricks.map(({ id, shape, form, hp }) => `${id < 3 ? id : "new"} ${shape} ${form} ${hp}`);
  assert.deepEqual(listed(), ["0 box designed 2", "1 sector designed 1", "2 sector designed 1"]);
  const { brick, y } = playUntil(game, "grown");
  assert.deepEqual(listed(), ["1 sector designed 1", "2 sector designed 1", "new box plain 1"]);
  assert.deepEqual(
    [game.bricks[2].id, game.bricks[2].y, game.brickInfo(brick).kind],
    [brick, y, "seed"],
  );
  assert.equal(playUntil(game, "break").brick, brick);
  assert.ok([1, 2].includes(playUntil(game, "break").brick));
  verifyOnDesktop(game);
});

test("items change bricks and take the paddle away", async () => {
  const pack = await packWith(
    { items: { melt: { effect: "soften" }, haunt: { effect: "ghost" } } },
    { clay: { color: "#996633", soft: true } },
    {
      blocks: [
        wall(480, "red", { drop: "melt" }),
        wall(200, "clay", { drop: "haunt" }),
        wall(0, "red"),
        wall(20, "steel"),
      ],
    },
  );
  const game = pack.levels[0].newGame();
  const clay = () =>
    [game.bricks.find(({ id }) => id === 1), game.brickInfo(1)].map(
      ({ form, indestructible }) => `${form} ${indestructible}`,
    );
  assert.deepEqual(clay(), ["designed true", "designed true"]);
  playUntil(game, "itemCaught");
  assert.deepEqual([clay(), game.paddle.away], [["plain false", "plain false"], false]);
  assert.equal(playUntil(game, "itemCaught").effect, "ghost");
  game.tick();
  assert.deepEqual([game.paddle.away, game.itemsInForce[0].harmful], [true, true]);
  verifyOnDesktop(game);
});

test("a ball is followed through a portal", async () => {
  const pack = await packWith(
    {},
    { door: { color: "#0000ff", portal: true } },
    {
      blocks: [wall(400, "door"), { x: 100, y: 200, w: 40, h: 20, kind: "door" }, wall(0, "red")],
    },
  );
  const game = pack.levels[0].newGame();
  playUntil(game, "portalIn");
  assert.deepEqual(
    game.events.map(({ type, brick }) => `${type} ${brick}`),
    ["portalIn 0", "portalOut 1"],
  );
  assert.equal(game.bricks[0].indestructible, true);
  playUntil(game, "won");
  verifyOnDesktop(game);
});

test("pictures and themes are there for a game that draws for itself", async () => {
  const url = `data:image/png;base64,${PNG.sync.write(new PNG({ width: 2, height: 2 })).toString("base64")}`;
  const pack = await packWith(
    { theme: "neon", backdrop: "sky", pictures: { sky: url } },
    { red: { color: "#ff0000", picture: "sky", bumper: 2 } },
    { theme: "ocean" },
  );
  const red = pack.kinds.find(({ name }) => name === "red");
  const [{ theme, backdrop, goal }] = pack.levels;
  assert.deepEqual([pack.pictures, red.picture, red.bumper], [{ sky: url }, "sky", 2]);
  assert.deepEqual(
    [theme, backdrop, goal, pack.levels[0].newGame().goal],
    ["ocean", "sky", undefined, undefined],
  );
});

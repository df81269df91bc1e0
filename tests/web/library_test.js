const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const {
  exported,
  packOf,
  quickWin,
  ringbrick,
  source,
  starterPack,
  watchEngines,
  written,
} = require("./support");

watchEngines();
const folder = exported(starterPack, "web");
const starting = import(path.join(folder, "ringbrick.js")).then(({ load }) => load());
const starterText = fs.readFileSync(path.join(folder, "pack.bricks"), "utf8");
const gameOf = async (level, options) =>
  (await starting).readPack(JSON.stringify(packOf(level))).levels[0].newGame(options);
const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

function follow(game, ticks, observe = () => {}) {
  for (let tick = 0; tick < ticks; ++tick) {
    const [ball] = game.balls;
    game.tick({
      target: ball && game.targetFor(ball.x + 20 * Math.sin(tick / 300), ball.y),
      launch: true,
    });
    observe();
  }
}

test("a game of each starter level verifies on the desktop", async () => {
  const engine = await starting;
  for (const level of engine.readPack(starterText).levels) {
    const game = level.newGame({ seed: 2n ** 64n - 1n });
    follow(game, 2400);
    assert.ok(game.score > 0, level.name);
    const { status, stdout } = ringbrick("replay", written(game.replay(), "replay"));
    assert.equal(status, 0, stdout);
    assert.match(stdout, new RegExp(`${game.phase}, score ${game.score}, lives ${game.lives}`));
  }
});

test("the desktop's replays verify, and a forged one does not", async () => {
  const engine = await starting;
  const replays = source("tests/data/release_1/replays");
  const texts = fs
    .readdirSync(replays)
    .map((name) => fs.readFileSync(path.join(replays, name), "utf8"));
  assert.ok(texts.length > 3);
  for (const text of texts) assert.equal(engine.checkReplay(text), true);
  const forged = JSON.parse(texts[0]);
  forged.result.score += 50;
  assert.equal(engine.checkReplay(JSON.stringify(forged)), false);
  assert.throws(() => engine.checkReplay(starterText), /format/);
});

test("bricks say their shapes, and a game among them verifies on the desktop", async () => {
  const text = fs.readFileSync(source("tests/data/fuzz/bricks/shapes.bricks"));
  const game = (await starting).readPack(text).levels[0].newGame();
  const [disc, capsule, triangle] = game.bricks;
  assert.deepEqual([disc.shape, disc.x, disc.w, "points" in disc], ["round", 400, 40, false]);
  near(capsule.angle, (25 * Math.PI) / 180);
  assert.deepEqual(triangle.points, [
    { x: -40, y: -30 },
    { x: 40, y: -30 },
    { x: 0, y: 30 },
  ]);
  follow(game, 60);
  const turned = game.bricks.find(({ id }) => id === triangle.id);
  assert.deepEqual([turned.shape, turned.points], ["polygon", triangle.points]);
  near(turned.angle, Math.PI / 4);
  follow(game, 6000);
  assert.ok(game.score > 0);
  assert.equal(ringbrick("replay", written(game.replay(), "replay")).status, 0);
});

test("numbers of every size are written as they were read", async () => {
  const numbers = [1e-7, 0.1, 123456789012345, 9e14, 1e15, 2 ** 53 + 2, 1.5e22, 1e300];
  const properties = { ...numbers };
  const game = await gameOf({ blocks: [{ x: 0, y: 0, w: 9, h: 9, kind: "red", properties }] });
  assert.deepEqual(game.bricks[0].properties, properties);
});

test("the state says where everything is", async () => {
  const game = await gameOf({
    blocks: [{ x: 10, y: 20, w: 50, h: 20, angle: 90, kind: "steel", properties: { door: 3 } }],
    rings: [
      {
        inner: 100,
        outer: 120,
        count: 4,
        spin: 90,
        kind: "red",
        slots: { 1: null, 2: { drop: "mine" } },
      },
    ],
  });
  assert.deepEqual(
    game.balls.map(({ x, vx, vy, r }) => [x, vx, vy, r]),
    [[400, 0, 0, 8]],
  );
  const before = game.bricks;
  for (let tick = 0; tick < 60; ++tick) game.tick({ target: 100 });
  const [box, sector, third] = game.bricks;
  assert.deepEqual(
    game.bricks.map(({ id }) => id),
    [0, 1, 3, 4],
  );
  assert.deepEqual(
    [box.shape, box.x, box.y, box.w, box.h, box.indestructible],
    ["box", 35, 30, 50, 20, true],
  );
  near(box.angle, Math.PI / 2);
  assert.deepEqual(box.properties, { door: 3 });
  assert.deepEqual(
    [sector.cx, sector.cy, sector.r1, sector.r2, sector.color],
    [400, 300, 100, 120, "#ff2020"],
  );
  near(before[1].angle, Math.PI / 4);
  near(sector.angle, Math.PI / 2);
  near(sector.hw, Math.PI / 4);
  near(sector.y, 410);
  assert.equal(third.drop, "mine");
  assert.deepEqual(
    [game.paddle.x, game.paddle.w, game.balls[0].x, game.bricksLeft, game.time],
    [100, 96, 100, 3, 0.5],
  );

  const { paddle } = await gameOf({ arena: { shape: "circle", radius: 400 } });
  assert.deepEqual([paddle.shape, paddle.position], ["sector", 90]);
  near(paddle.angle, Math.PI / 2);
});

test("items, bolts and events can be followed", async () => {
  const wall = { x: 0, w: 800, h: 20, kind: "red" };
  const game = await gameOf({
    paddle: { width: 790 },
    blocks: [300, 100, 80, 60, 40, 20].map((y) => ({ ...wall, y, drop: "laser" })),
  });
  const seen = [];
  follow(game, 4000, () => seen.push(...game.events, ...game.items, ...game.bolts, game.effects));
  assert.equal(seen.find(({ type }) => type === "break").brick, 0);
  assert.equal(game.brickInfo(0).kind, "red");
  assert.equal(seen.find(({ name }) => name === "laser").vy, 150);
  assert.equal(seen.find(({ type }) => type === "itemCaught").item, "laser");
  assert.ok(seen.some(({ laser }) => laser > 7));
  assert.ok(seen.some(({ vy, r }) => vy < 0 && r === undefined));
  assert.equal(seen.filter(({ type }) => type === "won").length, 1);
  assert.equal((await starting).checkReplay(game.replay()), true);
});

test("errors name the place and cause, and the engine goes on", async () => {
  const engine = await starting;
  const game = await gameOf(quickWin("A"));
  const ring = { inner: 9, outer: 9, count: 3, kind: "red" };
  assert.throws(
    () => engine.readPack(JSON.stringify(packOf({ rings: [ring] }))),
    /levels\[0\]\.rings\[0\]\.inner: 9 must be less/,
  );
  assert.throws(() => engine.readPack('{\n"a": }'), /line 2, column 6/);
  assert.throws(() => engine.readPack(`{"a": ${"[".repeat(300_000)}`), /64/);
  assert.throws(() => engine.readPack(packOf()), /readPack: expected the file's text/);
  assert.throws(() => game.tick({ target: "400" }), /target: expected a number/);
  await assert.rejects(gameOf({}, { seed: 1.5 }), /seed: /);
  follow(game, 200);
  assert.equal(game.phase, "won");
  assert.match(engine.readPack(JSON.stringify(packOf({ colour: 1 }))).warnings[0], /colour/);
  assert.equal(engine.readPack(Buffer.from(`\ufeff${starterText}`, "utf16le")).levels.length, 24);
});

test("what is freed or refused leaves no memory behind", async () => {
  const engine = await starting;
  const round = () => {
    assert.throws(() =>
      engine.readPack(starterText.replace(/"count": \d+(?![^]*"count")/, '"count": 0')),
    );
    const pack = engine.readPack(starterText);
    const game = pack.levels[5].newGame();
    pack.free();
    follow(game, 100, () => game.bricks);
    game.free();
    game.free();
    assert.throws(() => game.tick(), /this game has been freed/);
    assert.throws(() => pack.levels[0].newGame(), /this pack has been freed/);
    return globalThis.engines[0].deref().buffer.byteLength;
  };
  const first = round();
  for (let again = 0; again < 60; ++again) assert.equal(round(), first);
});

test("npm installs the folder, and its types hold", () => {
  const project = path.join(folder, "../project");
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: project, encoding: "utf8" });
  fs.mkdirSync(project);
  fs.writeFileSync(path.join(project, "package.json"), '{"type": "module"}');
  fs.writeFileSync(
    path.join(project, "game.ts"),
    `import { load } from "ringbrick";
     const game = (await load()).readPack(${JSON.stringify(starterText)}).levels[0].newGame();
     // @ts-expect-error A brick may be no box.
     game.bricks[0].w;
     console.log(game.lives);`,
  );
  run("npm", "install", "--offline", "--install-links", "--no-audit", folder);
  run(
    process.execPath,
    require.resolve("typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "game.ts",
  );
  assert.equal(run(process.execPath, "game.js"), "3\n");
});

test("the manual's pose function puts bricks where the engine has them", async () => {
  const manual = fs.readFileSync(source("resources/docs/your-game.md"), "utf8");
  const pose = new Function(`${/^function pose\([^`]*/m.exec(manual)[0]} return pose;`)();
  const file = source("tests/data/every_motion.bricks");
  const pack = (await starting).readPack(fs.readFileSync(file, "utf8"));
  const scales = [
    { flags: [], sign: 1, place: (x, y) => [x, y] },
    { flags: ["--unit"], sign: -1, place: (x, y) => [x / 300 - 4 / 3, 1 - y / 300] },
  ];
  for (const { flags, sign, place } of scales) {
    const level = JSON.parse(ringbrick("export", file, "-", "--format", "json", ...flags).stdout);
    assert.equal(level.version, 2);
    const drawn = [
      ...level.blocks.map((block) => [block, block.x + block.w / 2, block.y + block.h / 2]),
      [level.rings[0], level.rings[0].cx, level.rings[0].cy],
    ];
    const game = pack.levels[0].newGame();
    while (game.time < 20) {
      for (const [index, [brick, px, py]] of drawn.entries()) {
        const { x, y, angle } = pose(level, brick, game.time);
        const ours = game.bricks[index];
        const isBox = ours.shape === "box";
        const [wantedX, wantedY] = isBox ? place(ours.x, ours.y) : place(ours.cx, ours.cy);
        near(x + px * Math.cos(angle) - py * Math.sin(angle), wantedX);
        near(y + px * Math.sin(angle) + py * Math.cos(angle), wantedY);
        if (isBox) near(Math.sin(angle + (brick.angle ?? 0)), Math.sin(sign * ours.angle));
        assert.equal(ours.group, brick.group);
      }
      for (let tick = 0; tick < 7; ++tick) game.tick({});
    }
  }
});

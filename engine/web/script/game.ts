import type * as Api from "../../../resources/web/ringbrick";
import { Handle } from "./handle";
import type { LibraryEntries } from "./library_entries";
import type { Wasm } from "./wasm";

/** `StatePart` in game_state.h. */
enum Part {
  Balls,
  Paddle,
  Items,
  Bolts,
  Effects,
  InForce,
  Groups,
  Events,
}
/** What gameFigures() replies. */
enum Figure {
  Phase,
  Score,
  Lives,
  BricksLeft,
  Ticks,
  Time,
}
/** `BrickRow` in game_state.h. */
enum Column {
  Id,
  Form,
  HitsLeft,
  IsHidden,
  IsSector,
  X,
  Y,
  Angle,
  Size1,
  Size2,
  CenterX,
  CenterY,
  HalfWidth,
  End,
}

const phases = ["serving", "playing", "won", "lost"] as const;
/** `Bricks::Form`. */
const forms = ["designed", "plain", "explosive"] as const;
/** `limits::lives`. */
const mostLives = 999;

/** What fills a block's box, unless that is all of it. */
interface Outline {
  shape?: "round" | "polygon";
  points?: Api.Point[];
}

type Descriptions = Record<
  number,
  Outline & { kind: string; drop?: string; group?: string; properties?: Api.Properties }
>;

function seedOf(seed: unknown): bigint {
  const isWhole =
    typeof seed === "bigint" ||
    Number.isSafeInteger(seed) ||
    (typeof seed === "string" && /^\d+$/.test(seed));
  const bits = isWhole ? BigInt(seed as bigint | number | string) : -1n;
  if (bits !== BigInt.asUintN(64, bits))
    throw new RangeError(
      `seed: expected a whole number from 0 of up to 64 bits, not ${String(seed)}`,
    );
  return bits;
}

function numberOf(value: unknown, place: string): number {
  if (typeof value !== "number")
    throw new TypeError(`${place}: expected a number, not ${typeof value}`);
  if (!Number.isFinite(value))
    throw new RangeError(`${place}: expected a finite number, not ${value}`);
  return value;
}

function wholeOf(value: unknown, place: string, least: number, most: number): number {
  const number = numberOf(value, place);
  if (!Number.isInteger(number) || number < least || number > most)
    throw new RangeError(
      `${place}: expected a whole number from ${least} to ${most}, not ${number}`,
    );
  return number;
}

function inForm(info: Api.BrickInfo, number: number): Api.BrickInfo {
  const form = forms[number] ?? "designed";
  return form === "designed"
    ? info
    : { ...info, form, indestructible: false, explosive: form === "explosive" };
}

export class Game implements Api.Game {
  readonly #wasm: Wasm<LibraryEntries>;
  readonly #handle: Handle;
  readonly #kinds: ReadonlyMap<string, Api.Kind>;
  readonly #goal: string | undefined;
  #infos: Api.BrickInfo[] | undefined;
  #outlines: (Outline | undefined)[] = [];
  // What has been read since the last tick.
  #parts: unknown[] = [];
  #bricks: Api.Brick[] | undefined;

  constructor(
    wasm: Wasm<LibraryEntries>,
    pack: Handle,
    level: number,
    kinds: ReadonlyMap<string, Api.Kind>,
    goal: string | undefined,
    { seed = 1, endless = false, earlierScore = 0, lives }: Api.GameOptions,
  ) {
    this.#wasm = wasm;
    this.#kinds = kinds;
    this.#goal = goal;
    this.#handle = new Handle(
      "game",
      wasm.call.newGame(
        pack.address,
        level,
        seedOf(seed),
        endless,
        wholeOf(earlierScore, "earlierScore", 0, Number.MAX_SAFE_INTEGER),
        lives === undefined ? 0 : wholeOf(lives, "lives", 1, mostLives),
      ),
      wasm.call.freeGame,
    );
  }

  tick({ target, steer, launch, keepLives }: Api.Input = {}): void {
    this.#wasm.call.tickGame(
      this.#handle.address,
      target == null ? NaN : numberOf(target, "target"),
      Math.sign(numberOf(steer ?? 0, "steer")),
      Boolean(launch),
      Boolean(keepLives),
    );
    this.#parts = [];
    this.#bricks = undefined;
  }

  targetFor(x: number, y: number): number {
    return this.#wasm.call.gameTargetFor(this.#handle.address, numberOf(x, "x"), numberOf(y, "y"));
  }

  get phase(): Api.Phase {
    return phases[this.#figure(Figure.Phase)] ?? "serving";
  }
  get score(): number {
    return this.#figure(Figure.Score);
  }
  get lives(): number {
    return this.#figure(Figure.Lives);
  }
  get bricksLeft(): number {
    return this.#figure(Figure.BricksLeft);
  }
  get ticks(): number {
    return this.#figure(Figure.Ticks);
  }
  get time(): number {
    return this.#figure(Figure.Time);
  }
  get balls(): Api.Ball[] {
    return this.#part(Part.Balls) as Api.Ball[];
  }
  get paddle(): Api.Paddle {
    return this.#part(Part.Paddle) as Api.Paddle;
  }
  get items(): Api.Item[] {
    return this.#part(Part.Items) as Api.Item[];
  }
  get bolts(): Api.Moving[] {
    return this.#part(Part.Bolts) as Api.Moving[];
  }
  get effects(): Record<string, number> {
    return this.#part(Part.Effects) as Record<string, number>;
  }
  get itemsInForce(): Api.ItemInForce[] {
    return this.#part(Part.InForce) as Api.ItemInForce[];
  }
  get groups(): Api.Group[] {
    return this.#part(Part.Groups) as Api.Group[];
  }
  get goal(): Api.Group | undefined {
    return this.groups.find(({ name }) => name === this.#goal);
  }
  get events(): Api.GameEvent[] {
    return this.#part(Part.Events) as Api.GameEvent[];
  }

  get bricks(): Api.Brick[] {
    return (this.#bricks ??= this.#readBricks());
  }

  brickInfo(id: number): Api.BrickInfo {
    const info = this.#designedInfo(id);
    return inForm(info, this.#wasm.call.brickForm(this.#handle.address, info.id));
  }

  replay(): string {
    return this.#wasm.text(this.#wasm.call.gameReplay(this.#handle.address));
  }

  free(): void {
    this.#handle.free();
    this.#parts = [];
    this.#outlines = [];
    this.#bricks = this.#infos = undefined;
  }

  #figure(figure: Figure): number {
    return (
      this.#wasm.view<Float64Array>(
        Float64Array,
        this.#wasm.call.gameFigures(this.#handle.address),
      )[figure] ?? 0
    );
  }

  #part(part: Part): unknown {
    return (this.#parts[part] ??= this.#wasm.json(
      this.#wasm.call.gameState(this.#handle.address, part),
    ));
  }

  #designedInfo(id: number): Api.BrickInfo {
    const info = (this.#infos ??= this.#readInfos())[id];
    if (!info) throw new RangeError(`id: the level has no brick ${id}`);
    return info;
  }

  #readInfos(): Api.BrickInfo[] {
    const descriptions = this.#wasm.json(
      this.#wasm.call.describeBricks(this.#handle.address),
    ) as Descriptions;
    const infos: Api.BrickInfo[] = [];
    for (const [id, description] of Object.entries(descriptions)) {
      const { kind: name, drop, group, properties, shape, points } = description;
      if (shape) this.#outlines[Number(id)] = points ? { shape, points } : { shape };
      const kind = this.#kinds.get(name);
      if (!kind) throw new Error(`the pack has no kind "${name}"`);
      infos[Number(id)] = {
        id: Number(id),
        kind: name,
        form: "designed",
        color: kind.color,
        indestructible: kind.indestructible,
        explosive: kind.explosive,
        drop,
        group,
        properties: properties ? { ...kind.properties, ...properties } : kind.properties,
      };
    }
    return infos;
  }

  #readBricks(): Api.Brick[] {
    this.#infos ??= this.#readInfos(); // First, as a call would spoil the view.
    const rows = this.#wasm.view<Float64Array>(
      Float64Array,
      this.#wasm.call.gameBricks(this.#handle.address),
    );
    const bricks: Api.Brick[] = [];
    let row = 0;
    const at = (column: Column): number => rows[row + column] ?? 0;
    for (; row < rows.length; row += Column.End) {
      // Spelt out, since spreading one object into another takes many times as long.
      const { id, kind, form, color, indestructible, explosive, drop, group, properties } = inForm(
        this.#designedInfo(at(Column.Id)),
        at(Column.Form),
      );
      const hp = at(Column.HitsLeft);
      const hidden = at(Column.IsHidden) > 0;
      const x = at(Column.X);
      const y = at(Column.Y);
      const angle = at(Column.Angle);
      bricks.push(
        at(Column.IsSector) > 0
          ? {
              id,
              kind,
              form,
              color,
              indestructible,
              explosive,
              drop,
              group,
              properties,
              hp,
              hidden,
              x,
              y,
              angle,
              shape: "sector",
              r1: at(Column.Size1),
              r2: at(Column.Size2),
              cx: at(Column.CenterX),
              cy: at(Column.CenterY),
              hw: at(Column.HalfWidth),
            }
          : {
              id,
              kind,
              form,
              color,
              indestructible,
              explosive,
              drop,
              group,
              properties,
              hp,
              hidden,
              x,
              y,
              angle,
              shape: "box",
              w: at(Column.Size1),
              h: at(Column.Size2),
            },
      );
      const outline = this.#outlines[id];
      if (outline) Object.assign(bricks[bricks.length - 1] ?? {}, outline);
    }
    return bricks;
  }
}

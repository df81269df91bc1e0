// Ringbrick's engine, for browsers and Node 18 or newer.
//
// Coordinates are the level's own: x runs right and y down. A rect arena starts at (0, 0), and a
// round one is centred on it. Every `x` and `y` is a thing's middle. Angles are radians, clockwise.

/** Starts the engine. One is enough for any number of packs and games. */
export function load(): Promise<Engine>;

/**
 * Puts the whole player, with its title, levels, options and sound, in an element, which it fills.
 * Rejects with an Error that names the place and cause if the pack cannot be read.
 */
export function mount(element: Element, pack: FileContent, options?: MountOptions): Promise<Player>;

/** How often to call `tick` for a game to run at its true speed. */
export const ticksPerSecond: 120;

/** A file's text, or its bytes. */
export type FileContent = string | Uint8Array | ArrayBuffer;
/** The designer's own values. */
export type Properties = Record<string, string | number | boolean>;

export interface MountOptions {
  /** Opens on this level, counted from 1, in place of the title. */
  level?: number;
  /** "en" or "ja", until the player chooses. By default it is the browser's. */
  language?: string;
}

export interface Player {
  /** Starts a new run at that level, counted from 1. */
  play(level: number): void;
  pause(): void;
  /** Takes the player out of the page, and lets go of all that it holds. */
  destroy(): void;
}

export interface Engine {
  /** Reads a `.bricks` file. Throws an Error that names the place and cause. */
  readPack(file: FileContent): Pack;
  /** Whether a `.replay` file plays to the result that it claims. Throws if it is no replay. */
  checkReplay(file: FileContent): boolean;
}

export interface Pack {
  name: string;
  author: string;
  properties: Properties;
  kinds: Kind[];
  /** The 13 usual ones as this pack has them, then its own. */
  items: ItemSort[];
  /** PNG and JPEG data URLs, by the names that kinds and levels use. */
  pictures: Record<string, string>;
  /** What a run through the pack starts with, if the pack says. Give it to `newGame`. */
  lives?: number;
  /** A life is gained at each multiple of this score; 0 is never. */
  extraLifeEvery: number;
  levels: Level[];
  /** Flaws that did not stop the reading, such as an unknown key. */
  warnings: string[];
  /** Gives its memory back now, and not once it is garbage. Games that have begun play on. */
  free(): void;
}

export interface Kind {
  name: string;
  /** "#rrggbb". */
  color: string;
  hits: number;
  score: number;
  indestructible: boolean;
  explosive: boolean;
  hidden: boolean;
  /** Seconds for each hit regained; 0 is never. */
  regenerates: number;
  staysBroken: boolean;
  /** The hits that it regenerates to, if that is more than `hits`. */
  healsTo: number;
  /** In thicknesses of the brick. */
  blastReach: number;
  /** The factor on the speed of a ball that leaves it; 1 is off. */
  bumper: number;
  /** Neither a win nor a group waits for it. */
  optional: boolean;
  /** Indestructible, except to a piercing ball. */
  soft: boolean;
  scatters: boolean;
  /** As it breaks, plain bricks grow in the empty places around it. */
  grows: boolean;
  /** Those of a kind pair up in the order of their ids. */
  portal: boolean;
  /** One of the pack's `pictures`. */
  picture?: string;
  properties: Properties;
}

export interface ItemLook {
  /** Such as "wide" or "laser", or that of one of the pack's own. */
  name: string;
  /** What it does, such as "wide". A usual item's is its name. */
  effect: string;
  color: string;
  /** A sign of up to three letters. */
  mark: string;
  harmful: boolean;
}

export interface ItemSort extends ItemLook {
  /** How strong it is; 0 for an effect that has no amount. */
  amount: number;
  /** 0 for one that acts at once, and Infinity for one that lasts until a life is lost. */
  seconds: number;
}

export interface Level {
  name: string;
  author: string;
  properties: Properties;
  /** For a circle, `width` and `height` are its diameter. */
  arena: Point & { shape: "rect" | "circle"; width: number; height: number; radius?: number };
  /** The floor's colour, as the player shows it. */
  background: string;
  lives: number;
  /** The group whose clearing wins it. */
  goal?: string;
  /** Its own or else the pack's, such as "night" or "neon". */
  theme: string;
  /** Likewise; one of the pack's `pictures`. */
  backdrop?: string;
  newGame(options?: GameOptions): Game;
}

export interface GameOptions {
  /** A whole number of up to 64 bits; 1 by default. Seed and inputs fix a game bit for bit. */
  seed?: number | bigint | string;
  /** The game is neither won nor lost. */
  endless?: boolean;
  /** Of the levels before this one. It counts towards `extraLifeEvery`, and is not in `score`. */
  earlierScore?: number;
  /** From 1 to 999, in place of the level's. */
  lives?: number;
}

export interface Input {
  /** Where the paddle jumps to: an x, or in a round arena an angle in degrees. See `targetFor`. */
  target?: number | null;
  /** -1 moves it left and 1 right, at the level's speed for keys. This wins over `target`. */
  steer?: number;
  launch?: boolean;
  /** A ball that is lost in this tick costs no life. */
  keepLives?: boolean;
}

export type Phase = "serving" | "playing" | "won" | "lost";

/** One level in play. What it gives out is plain data, which later ticks do not change. */
export interface Game {
  /** Plays 1/120 s. Once the game is won or lost it does nothing. */
  tick(input?: Input): void;
  /** The `target` that puts the paddle in line with a point, in either sort of arena. */
  targetFor(x: number, y: number): number;

  readonly phase: Phase;
  readonly score: number;
  readonly lives: number;
  /** Of those that must be broken, whether they stand or have yet to arrive. */
  readonly bricksLeft: number;
  readonly ticks: number;
  /** Seconds played. */
  readonly time: number;

  /** Those standing, where they are now. */
  readonly bricks: Brick[];
  /** With the one that waits on the paddle. */
  readonly balls: Ball[];
  readonly paddle: Paddle;
  /** Those that are falling. */
  readonly items: Item[];
  /** The laser's. */
  readonly bolts: Moving[];
  /** The seconds left of each effect in force, such as `{wide: 12.5}`; Infinity if it lasts for the life. */
  readonly effects: Record<string, number>;
  /** The same, with the item that each came from. */
  readonly itemsInForce: ItemInForce[];
  /** By name. Empty in a level that has no `goal`, `after` or `until`. */
  readonly groups: Group[];
  /** The one of them whose clearing wins. */
  readonly goal: Group | undefined;
  /** What happened in the last tick, in order. */
  readonly events: GameEvent[];

  /** About any brick of the level, broken or not, such as that of an event. */
  brickInfo(id: number): BrickInfo;
  /** The game so far, as the text of a `.replay` file. */
  replay(): string;
  /** Gives its memory back now, and not once it is garbage. */
  free(): void;
}

export interface Point {
  x: number;
  y: number;
}

/** The velocity is in units a second. */
export interface Moving extends Point {
  vx: number;
  vy: number;
}

export interface Ball extends Moving {
  r: number;
  /** -1 before the serve. */
  id: number;
}

export interface Item extends Moving, ItemLook {
  r: number;
}

export interface ItemInForce extends ItemLook {
  /** Left. */
  seconds: number;
}

export interface Group {
  name: string;
  parent?: string;
  /** It waits until that group is cleared. */
  after?: string;
  /** It vanishes when that group is cleared. */
  until?: string;
  status: "waiting" | "present" | "vanished";
  /** Once it is, it stays so. */
  cleared: boolean;
  /** Before it is cleared, its children's included. */
  bricksLeft: number;
}

/** A rectangle, turned by `angle` about its middle. */
export interface Box extends Point {
  shape: "box";
  w: number;
  h: number;
  angle: number;
}

/** The capsule that fills such a rectangle. Its radius is half the shorter side, so in a square it is a disc. */
export interface Round extends Omit<Box, "shape"> {
  shape: "round";
}

/** A convex polygon within such a rectangle. */
export interface Polygon extends Omit<Box, "shape"> {
  shape: "polygon";
  /** Its corners, clockwise, as offsets from (`x`, `y`) before they are turned by `angle`. */
  points: readonly Point[];
}

/** The part of a ring about (`cx`, `cy`) between the radii `r1` and `r2`, and the angles `angle` ± `hw`. */
export interface Sector extends Point {
  shape: "sector";
  cx: number;
  cy: number;
  r1: number;
  r2: number;
  angle: number;
  hw: number;
}

/** Later versions may add shapes, for packs that use them. */
export type Shape = Box | Round | Polygon | Sector;

/** `position` is what `target` sets. While it is `away`, balls and items pass through it. */
export type Paddle = (Box | Sector) & { position: number; away: boolean };

export interface BrickInfo {
  /** The same for the whole game. Blocks that grow in play have ids after all the level's own. */
  id: number;
  kind: string;
  /**
   * A brick that has grown, or that an item has changed, is "plain" or "explosive". It then breaks
   * at one hit, and has only the colour, picture and score of its kind.
   */
  form: "designed" | "plain" | "explosive";
  color: string;
  indestructible: boolean;
  explosive: boolean;
  drop: string | undefined;
  /** The name of the innermost group that it is in. */
  group: string | undefined;
  /** Its kind's, overridden by its own. */
  properties: Properties;
}

/** `hp` is the hits that it has left. One that is `hidden` is solid, but has yet to be seen. */
export type Brick = BrickInfo & Shape & { hp: number; hidden: boolean };

/** Its point is that of the ball, bolt or item, or else of the brick. */
export interface GameEvent extends Point {
  type:
    | "launch"
    | "wall"
    | "return" // Off the paddle's front.
    | "paddleSide"
    | "hit" // A brick that stays.
    | "break"
    | "crush" // Something that moves has squeezed the ball.
    | "ballLost"
    | "ballRecalled" // Caught in a loop or a vice, and brought back for free.
    | "explosion"
    | "blasted" // A brick that an explosion broke.
    | "regrown"
    | "itemCaught"
    | "won"
    | "lost"
    | "cleared" // A group that others, or the win, wait for.
    | "arrived" // One for the bricks of a group that come in one tick; it has the first.
    | "vanished" // Likewise.
    | "grown"
    | "portalIn"
    | "portalOut"
    | "extraLife"; // For the score.
  /** The `id`s of those that took part. */
  brick?: number;
  ball?: number;
  /** The name of the item that was caught, and its effect. */
  item?: string;
  effect?: string;
  /** The name of the group that was cleared, arrived or vanished. */
  group?: string;
  /** What a brick or an item added to the score, if anything. */
  points?: number;
}

// engine/web/wasm/player_entries.cpp, and what it replies.
import type { Reply, Wasm } from "./wasm";

export interface PlayerEntries {
  openPlayer(): void;
  tryRecords(): void;
  setRecords(): void;
  takeChangedRecords(): Reply;
  setDate(): void;
  setPlayerName(): void;
  overview(): Reply;
  startRun(level: number, seed: number): void;
  carryOn(seed: number): number;
  leave(): void;
  advance(seconds: number): void;
  status(): Reply;
  playerReplay(): Reply;
  act(): void;
  setPaused(paused: boolean): void;
  pointAt(x: number, y: number): void;
  drag(x: number, y: number): void;
  tilt(x: number, y: number, seconds: number): void;
  steer(direction: number): void;
  token(item: number): Reply;
  tokenSheet(): Reply;
  pictureCount(): number;
  pictureName(picture: number): Reply;
  pictureUrl(picture: number): Reply;
  attach(): Reply;
  detach(): void;
  setLook(isFlat: boolean, reducesMotion: boolean): void;
  setTarget(width: number, height: number, pixelRatio: number): void;
  draw(): void;
  drawPreview(level: number, isFlat: boolean): void;
  openMixer(): void;
  mixAhead(seconds: number, rate: number): Reply;
}

export type Core = Wasm<PlayerEntries>;

/** A pack and its records. Levels count from 0. */
export interface Overview {
  name: string;
  author: string;
  levels: { name: string; author: string; isCleared?: true }[];
  run?: { level: number; score: number; lives: number };
  scores: { player: string; score: number; isFresh?: true }[];
}

export const overviewOf = (core: Core): Overview => core.json(core.call.overview()) as Overview;

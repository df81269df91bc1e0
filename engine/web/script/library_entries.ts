// engine/web/wasm/library_entries.cpp.
import type { Reply } from "./wasm";

export interface LibraryEntries {
  tryPack(): Reply;
  checkReplay(): number;
  newPack(): number;
  freePack(pack: number): void;
  describePack(pack: number): Reply;
  newGame(
    pack: number,
    level: number,
    seed: bigint,
    endless: boolean,
    earlierScore: number,
    lives: number,
  ): number;
  freeGame(game: number): void;
  describeBricks(game: number): Reply;
  brickForm(game: number, id: number): number;
  tickGame(game: number, target: number, steer: number, launch: boolean, keepLives: boolean): void;
  gameFigures(game: number): Reply;
  gameState(game: number, part: number): Reply;
  gameBricks(game: number): Reply;
  gameTargetFor(game: number, x: number, y: number): number;
  gameReplay(game: number): Reply;
}

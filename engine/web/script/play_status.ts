// engine/web/wasm/play_status.cpp.
import type { Phase } from "../../../resources/web/ringbrick";
import type { Core } from "./player_core";

/** The level in play. */
export interface Status {
  level: number;
  phase: Phase;
  score: number;
  lives: number;
  bricks: number;
  seconds: number;
  effects: { item: number; label: string; seconds: number }[];
  isPaused?: true;
  isOpening?: true;
  isStill?: true;
  canContinue?: true;
}

export const statusOf = (core: Core): Status => core.json(core.call.status()) as Status;
export const hasEnded = ({ phase }: Status): boolean => phase === "won" || phase === "lost";

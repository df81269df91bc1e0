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
  goal?: string;
  /** A pack's own item has a `name`. One that lasts for the life has no `seconds`. */
  effects: { item: number; label: string; name?: string; seconds?: number }[];
  combo?: { count: number; color: string };
  notices: { type: "cleared" | "arrived" | "caught" | "extraLife"; color: string; name: string }[];
  /** Of this level alone, once it has ended. */
  result?: Record<"score" | "bricksBroken" | "bestCombo" | "itemsCaught" | "livesLost", number>;
  isPaused?: true;
  isOpening?: true;
  isStill?: true;
  canContinue?: true;
}

export const statusOf = (core: Core): Status => core.json(core.call.status()) as Status;
export const hasEnded = ({ phase }: Status): boolean => phase === "won" || phase === "lost";

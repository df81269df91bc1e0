import { el } from "./dom";
import type { Status } from "./play_status";
import type { Words } from "./words";

function clockText(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The figures of a level that has ended. */
export function resultView(
  words: Words,
  status: Status,
  result: NonNullable<Status["result"]>,
): HTMLElement {
  const { tr } = words;
  const remarks = [
    status.score > result.score && tr("%1 in this level", result.score),
    status.phase === "won" && result.livesLost === 0 && tr("No life lost"),
  ].filter(Boolean);
  const tile = (caption: string, value: string | number): HTMLElement =>
    el("p", "tile", el("b", "", words.text(value)), el("span", "quiet", caption));
  return el(
    "div",
    "result",
    el("p", "points", tr("%1 points", status.score)),
    remarks.length > 0 && el("p", "remark", remarks.join("  ·  ")),
    el(
      "div",
      "tiles",
      tile(tr("Time"), clockText(status.seconds)),
      tile(tr("Bricks"), result.bricksBroken),
      tile(tr("Best combo"), result.bestCombo),
      tile(tr("Items"), result.itemsCaught),
      tile(tr("Lives left"), status.lives),
    ),
  );
}

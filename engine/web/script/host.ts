import type { Core } from "./player_core";
import type { Screen } from "./screen";
import type { Options } from "./storage";
import type { Words } from "./words";

export type Device = "mouse" | "touch" | "gamepad";

/** What the views and the controls may ask of the player. */
export interface Host {
  readonly root: HTMLElement;
  readonly core: Core;
  readonly screen: Screen;
  readonly words: Words;
  readonly options: Options;
  /** The one last used, which the hints speak of. Keys count as the mouse. */
  device: Device;
  /** Whether a level is shown, with no options over it. */
  readonly isInPlay: boolean;

  /** From 0; without one, the unfinished run goes on. */
  startRun(level?: number): void;
  /** What Space, a click or a tap does in play: it launches, resumes or goes on. */
  act(): void;
  togglePause(): void;
  /** What Esc does. */
  back(): void;
  showTitle(): void;
  showLevels(): void;
  showOptions(): void;
  setOptions(change: Partial<Options>): void;
  toggleFullScreen(): void;
  saveReplay(): void;
}

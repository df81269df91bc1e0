import { button, el, iconButton, setText, svgUrl } from "./dom";
import type { Host } from "./host";
import { hasEnded, type Status } from "./play_status";
import type { Overview } from "./player_core";

function clockText(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The board, with its HUD and messages. */
export class PlayView {
  readonly element: HTMLElement;
  readonly #name = el("h2", "line");
  readonly #score = el("b", "score");
  readonly #bricks = el("b", "bricks");
  readonly #lives = el("b", "lives");
  readonly #effects = el("div", "effects");
  readonly #hint = el("p", "hint quiet");
  readonly #message = el("div", "message");
  // What those parts show, so that they are rebuilt only on a change.
  #hintKey = "";
  #effectsKey = "";
  #messageKey = "";

  constructor(
    private readonly host: Host,
    private readonly pack: Overview,
  ) {
    const { tr } = host.words;
    const figure = (caption: string, value: HTMLElement): HTMLElement =>
      el("p", "figure", el("span", "quiet", caption), " ", value);
    this.#message.setAttribute("aria-live", "polite");
    this.element = el(
      "div",
      "play",
      el(
        "div",
        "hud",
        this.#name,
        figure(tr("Score"), this.#score),
        figure(tr("Bricks"), this.#bricks),
        figure(tr("Lives"), this.#lives),
      ),
      el(
        "div",
        "tools",
        document.fullscreenEnabled &&
          iconButton(tr("Full screen"), "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () =>
            host.toggleFullScreen(),
          ),
        iconButton(tr("Pause"), "M9 5v14M15 5v14", () => host.togglePause()),
      ),
      el("div", "board", host.screen.canvas),
      el("div", "strip", this.#effects, this.#hint),
      this.#message,
    );
  }

  show(status: Status): void {
    const { words, screen, device } = this.host;
    setText(this.#name, words.levelTitle(this.pack.levels, status.level));
    setText(this.#score, words.text(status.score));
    setText(this.#bricks, words.text(status.bricks));
    setText(this.#lives, words.text(status.lives));
    const hint = status.phase === "serving" && !status.isPaused ? this.#serveHint() : "";
    if (hint !== this.#hintKey)
      this.#hint.replaceChildren(...hint.split("  ·  ").map((part) => el("span", "", part)));
    this.#hintKey = hint;
    const effectsKey = JSON.stringify(status.effects);
    if (effectsKey !== this.#effectsKey)
      this.#effects.replaceChildren(...status.effects.map((effect) => this.#effect(effect)));
    this.#effectsKey = effectsKey;

    const messageKey = [
      status.level,
      hasEnded(status),
      status.isPaused,
      status.isOpening,
      screen.isLost,
      status.isOpening ? device : "",
    ].join();
    if (messageKey === this.#messageKey) return;
    this.#messageKey = messageKey;
    if (this.#message.matches(":focus-within")) this.host.root.focus();
    this.#message.classList.toggle("rb-onBoard", !status.isPaused && !hasEnded(status));
    this.#message.replaceChildren(this.#messageFor(status));
  }

  #serveHint(): string {
    const { tr } = this.host.words;
    if (this.host.device === "touch") return tr("Drag anywhere to steer  ·  Tap to launch");
    if (this.host.device === "gamepad")
      return tr("The stick steers  ·  A launches  ·  Start pauses");
    return tr("Space or a click launches  ·  Mouse or arrow keys steer  ·  P pauses");
  }

  #effect({ item, label, seconds }: Status["effects"][number]): HTMLElement {
    const { core, words } = this.host;
    const token = Object.assign(el("img", ""), {
      src: svgUrl(core.text(core.call.token(item))),
      alt: "",
    });
    return el(
      "span",
      "effect",
      token,
      el("span", "label", words.tr(label)),
      words.tr("%1 s", seconds),
    );
  }

  #messageFor(status: Status): HTMLElement | string {
    const { host, pack } = this;
    const { tr } = host.words;
    const name = host.words.levelTitle(pack.levels, status.level);
    const place =
      pack.levels.length > 1 && tr("Level %1 of %2", status.level + 1, pack.levels.length);
    const panel = (
      mood: string,
      caption: string | false,
      title: string,
      detail?: string,
      ...buttons: HTMLElement[]
    ): HTMLElement =>
      el(
        "div",
        `panel ${mood}`,
        caption && el("p", "quiet line", caption),
        el("h1", "", title),
        detail && el("p", "", detail),
        buttons.length > 0 && el("div", "buttons", ...buttons),
      );
    const onwards = (label: string): HTMLElement => button("primary", () => host.act(), label);
    const saveReplay = button("", () => host.saveReplay(), tr("Save Replay"));

    if (hasEnded(status)) {
      const result = tr("%1 points  ·  %2", status.score, clockText(status.seconds));
      if (status.phase === "lost")
        return panel("lost", name, tr("Game over"), result, onwards(tr("Done")), saveReplay);
      return status.level + 1 < pack.levels.length
        ? panel("won", name, tr("Level cleared"), result, onwards(tr("Next Level")), saveReplay)
        : panel("won", name, tr("Pack cleared"), result, onwards(tr("Done")), saveReplay);
    }
    if (status.isPaused) {
      const leave =
        pack.levels.length > 1
          ? button("", () => host.showLevels(), tr("Levels"))
          : button("", () => host.showTitle(), tr("Leave"));
      return host.screen.isLost
        ? panel(
            "lost",
            place,
            tr("Paused"),
            tr("The browser has taken the graphics away. The game goes on when they are back."),
            saveReplay,
            leave,
          )
        : panel(
            "",
            place,
            tr("Paused"),
            undefined,
            onwards(tr("Resume")),
            button("", () => host.showOptions(), tr("Options")),
            saveReplay,
            leave,
          );
    }
    const author = pack.levels[status.level]?.author;
    return status.isOpening ? panel("opening", place, name, author && tr("by %1", author)) : "";
  }
}

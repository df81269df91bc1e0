import { button, el, iconButton, setText, svgUrl } from "./dom";
import type { Host } from "./host";
import { hasEnded, type Status } from "./play_status";
import type { Overview } from "./player_core";
import { resultView } from "./result_view";

function inked(element: HTMLElement, color: string): HTMLElement {
  element.style.color = color;
  return element;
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
  readonly #goal = el("span", "quiet line goal");
  readonly #combo = el("div", "combo");
  readonly #notices = el("div", "notices");
  /** What each part shows, so that it is rebuilt only on a change. */
  readonly #shown = new Map<HTMLElement, string>();
  #messageKey = "";

  constructor(
    private readonly host: Host,
    private readonly pack: Overview,
  ) {
    const { tr } = host.words;
    const figure = (caption: string, value: HTMLElement): HTMLElement =>
      el("p", "figure", el("span", "quiet", caption), " ", value);
    this.#message.setAttribute("aria-live", "polite");
    this.#notices.setAttribute("aria-live", "polite");
    this.element = el(
      "div",
      "play",
      el(
        "div",
        "hud",
        this.#name,
        figure(tr("Score"), this.#score),
        el("p", "figure target", this.#goal, " ", this.#bricks),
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
      el("div", "board", host.screen.canvas, this.#notices),
      el("div", "strip", this.#effects, this.#hint, this.#combo),
      this.#message,
    );
  }

  show(status: Status): void {
    const { words, screen, device } = this.host;
    setText(this.#name, words.levelTitle(this.pack.levels, status.level));
    setText(this.#score, words.text(status.score));
    const { goal, bricks, effects, combo, notices } = status;
    this.element.classList.toggle("rb-hasGoal", Boolean(goal));
    setText(this.#goal, goal ? words.tr("Goal: %1", goal) : words.tr("Bricks"));
    setText(this.#bricks, goal ? words.tr("%1 left", bricks) : words.text(bricks));
    setText(this.#lives, words.text(status.lives));
    const hint = status.phase === "serving" && !status.isPaused ? this.#serveHint() : "";
    this.#fill(this.#hint, hint.split("  ·  "), (part) => el("span", "", part));
    this.#fill(this.#effects, effects, (effect) => this.#effect(effect));
    this.#effects.classList.toggle("rb-several", effects.length > 2);
    this.#effects.classList.toggle("rb-many", effects.length > 6);
    this.#fill(this.#combo, combo ? [combo] : [], ({ count, color }) =>
      inked(el("b", "", words.tr("Combo ×%1", count)), color),
    );
    this.#fill(this.#notices, notices, (notice) => this.#notice(notice));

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

  #fill<Part>(parent: HTMLElement, parts: Part[], make: (part: Part) => HTMLElement): void {
    const key = JSON.stringify(parts);
    if (key === this.#shown.get(parent)) return;
    this.#shown.set(parent, key);
    parent.replaceChildren(...parts.map(make));
  }

  #effect({ item, label, name, seconds }: Status["effects"][number]): HTMLElement {
    const { core, words } = this.host;
    const token = Object.assign(el("img", ""), {
      src: svgUrl(core.text(core.call.token(item))),
      alt: "",
    });
    return el(
      "span",
      "effect",
      token,
      el("span", "label line", name ?? words.tr(label)),
      seconds !== undefined && el("span", "time", words.tr("%1 s", seconds)),
    );
  }

  #notice({ type, color, name }: Status["notices"][number]): HTMLElement {
    const { tr } = this.host.words;
    const texts = {
      cleared: tr("Cleared: %1", name),
      arrived: tr("Incoming: %1", name),
      caught: tr("Caught: %1", name),
      extraLife: tr("Extra life"),
    };
    return inked(el("p", "line", texts[type]), color);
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
      detail?: string | HTMLElement,
      ...buttons: HTMLElement[]
    ): HTMLElement =>
      el(
        "div",
        `panel ${mood}`,
        caption && el("p", "quiet line", caption),
        el("h1", "", title),
        typeof detail === "string" ? detail && el("p", "", detail) : detail,
        buttons.length > 0 && el("div", "buttons", ...buttons),
      );
    const onwards = (label: string): HTMLElement => button("primary", () => host.act(), label);
    const saveReplay = button("", () => host.saveReplay(), tr("Save Replay"));

    if (status.result) {
      const result = resultView(host.words, status, status.result);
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

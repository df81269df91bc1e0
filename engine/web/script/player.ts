import type * as Api from "../../../resources/web/ringbrick";
import { listenToKeys, listenToPointers } from "./controls";
import { el } from "./dom";
import { Gamepads } from "./gamepads";
import type { Device, Host } from "./host";
import { levelsView, optionsView, problemView, titleView } from "./menus";
import { PlayView } from "./play_view";
import styles from "./player.css";
import { hasEnded, statusOf } from "./play_status";
import { type Core, overviewOf, type PlayerEntries } from "./player_core";
import { Screen } from "./screen";
import { Speaker } from "./speaker";
import { loadOptions, type Options, RecordStore, saveOptions } from "./storage";
import { checkedText, engineModule, type Imports, Wasm } from "./wasm";
import { Words } from "./words";

const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** The whole game in an element: it chooses what is shown, and runs the frames. */
class Player implements Host, Api.Player {
  readonly root = el("div", "player");
  readonly words = new Words();
  readonly options: Options;
  device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";

  readonly #page = el("div", "page");
  readonly #speaker: Speaker;
  readonly #records: RecordStore;
  readonly #gamepads: Gamepads;
  readonly #listening = new AbortController();
  readonly #size = new ResizeObserver(() => {
    this.screen.redrawPreviews(this.root);
    this.#showFrame();
  });
  #view: PlayView | "title" | "levels" | "problem" = "title";
  #optionsView: HTMLElement | undefined;
  #frame = 0;
  #lastFrameTime: number | undefined;
  #wasStill = false;

  constructor(
    readonly core: Core,
    readonly screen: Screen,
    module: WebAssembly.Module,
    language: string,
  ) {
    this.options = loadOptions(language);
    this.#speaker = new Speaker(core);
    this.#records = new RecordStore(core, module, overviewOf(core));
    this.#gamepads = new Gamepads(this, () => this.#speaker.wake());
    this.root.tabIndex = 0;
    this.root.append(el("style", "", styles), this.#page);
    this.#applyOptions();
  }

  /** Call once it is in the document. */
  open(): void {
    const { tr } = this.words;
    if (!this.screen.hasWebGl)
      this.#show(
        "problem",
        problemView(
          tr("This game needs WebGL 2"),
          tr(
            "This browser does not offer it. Switch on hardware acceleration in its settings, or try another browser.",
          ),
        ),
      );
    else if (this.screen.problem)
      this.#show(
        "problem",
        problemView(tr("The game cannot be drawn"), this.screen.problem.slice(0, 400)),
      );
    else {
      this.#listen();
      this.showTitle();
    }
  }

  play(level: number): void {
    const count = overviewOf(this.core).levels.length;
    if (!Number.isInteger(level) || level < 1 || level > count)
      throw new RangeError(
        `level: expected a whole number from 1 to ${count}, not ${String(level)}`,
      );
    if (this.#view !== "problem") this.startRun(level - 1);
  }

  pause(): void {
    if (!(this.#view instanceof PlayView)) return;
    this.core.call.setPaused(true);
    this.#showFrame();
  }

  destroy(): void {
    this.#view = "problem";
    this.#listening.abort();
    this.#size.disconnect();
    cancelAnimationFrame(this.#frame);
    this.screen.close();
    this.#speaker.close();
    this.root.remove();
  }

  get isInPlay(): boolean {
    return this.#view instanceof PlayView && !this.#optionsView;
  }

  startRun(level = -1): void {
    this.core.with(new Date().toISOString()).setDate();
    this.core.call.startRun(level, newSeed());
    this.#closeOptions();
    this.#showPlay();
  }

  act(): void {
    const status = statusOf(this.core);
    if (!hasEnded(status)) {
      if (!this.screen.isLost) this.core.call.act();
      this.#showFrame();
    } else if (status.canContinue) {
      if (this.core.call.carryOn(newSeed())) this.#showPlay();
      else this.showTitle();
    }
  }

  togglePause(): void {
    if (!this.isInPlay) return;
    this.root.focus({ preventScroll: true });
    this.core.call.setPaused(!statusOf(this.core).isPaused || this.screen.isLost);
    this.#showFrame();
  }

  back(): void {
    if (this.#optionsView) this.#closeOptions();
    else if (this.#view === "levels") this.showTitle();
    else if (this.isInPlay && hasEnded(statusOf(this.core))) this.showTitle();
    else this.togglePause();
  }

  showTitle(): void {
    this.core.call.leave();
    this.screen.forgetPreviews();
    this.#show(
      "title",
      titleView(this, overviewOf(this.core), this.#records.isRefused),
      ".rb-primary",
    );
  }

  showLevels(): void {
    this.core.call.leave();
    this.screen.forgetPreviews();
    this.#show("levels", levelsView(this, overviewOf(this.core)), ".rb-current");
    this.#page.querySelector(".rb-current")?.scrollIntoView({ block: "nearest" });
  }

  showOptions(): void {
    const name = this.#optionsView?.querySelector(":focus")?.getAttribute("name") ?? "volume";
    const view = optionsView(this);
    this.root.append(view);
    view.querySelector<HTMLElement>(`[name=${name}]`)?.focus();
    this.#optionsView?.remove();
    this.#optionsView = view;
    this.#page.inert = true;
  }

  setOptions(change: Partial<Options>): void {
    Object.assign(this.options, change);
    saveOptions(change);
    this.#applyOptions();
    this.#records.saveChanges();
    if ("language" in change) this.#rebuild();
    if (this.#optionsView && !("volume" in change)) this.showOptions();
    this.#showFrame();
  }

  toggleFullScreen(): void {
    if (!document.fullscreenEnabled) return;
    if (this.isInPlay) this.root.focus({ preventScroll: true });
    (document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen()).catch(
      () => undefined,
    );
  }

  saveReplay(): void {
    const name = this.words.levelTitle(overviewOf(this.core).levels, statusOf(this.core).level);
    const file = new Blob([this.core.text(this.core.call.playerReplay())], {
      type: "application/octet-stream",
    });
    const link = Object.assign(el("a", ""), {
      href: URL.createObjectURL(file),
      download: `${name.slice(0, 60)}.replay`,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    this.root.focus({ preventScroll: true });
  }

  #listen(): void {
    const { signal } = this.#listening;
    listenToKeys(this, signal);
    listenToPointers(this, signal);
    for (const gesture of ["keydown", "pointerup"])
      this.root.addEventListener(gesture, () => this.#speaker.wake(), { signal });
    // The focus also leaves for a moment as one view takes another's place.
    this.root.addEventListener(
      "focusout",
      () =>
        setTimeout(() => {
          if (!this.root.matches(":focus-within") || !document.hasFocus()) this.pause();
        }),
      { signal },
    );
    document.addEventListener(
      "visibilitychange",
      () => {
        if (document.hidden) this.pause();
      },
      { signal },
    );
    document.addEventListener(
      "fullscreenchange",
      () => {
        if (this.#optionsView) this.showOptions();
      },
      { signal },
    );
    addEventListener("gamepadconnected", () => this.#requestFrame(), { signal });
    addEventListener(
      "storage",
      ({ key }) => {
        if (key === this.#records.key) this.#records.load();
      },
      { signal },
    );
    this.screen.onChange = () => this.pause();
    this.#size.observe(this.root);
    this.#requestFrame();
  }

  #applyOptions(): void {
    const { options } = this;
    this.words.choose(options.language);
    this.root.lang = this.words.code;
    this.root.classList.toggle("rb-calm", options.reducesMotion);
    this.#speaker.setVolume(options.isMuted ? 0 : Math.min(Math.max(options.volume, 0), 100) / 100);
    this.core.call.setLook(options.isFlat, options.reducesMotion);
    this.core.with(options.playerName.trim()).setPlayerName();
  }

  /** The focus goes to the part `first`, unless it is elsewhere in the host's page. */
  #show(
    view: PlayView | "title" | "levels" | "problem",
    element: HTMLElement,
    first?: string,
  ): void {
    const hadFocus = this.root.matches(":focus-within") || document.activeElement === document.body;
    this.#view = view;
    this.#page.replaceChildren(element);
    if (hadFocus && !this.#optionsView)
      ((first ? element.querySelector<HTMLElement>(first) : null) ?? this.root).focus({
        preventScroll: true,
      });
  }

  #showPlay(): void {
    this.screen.forgetPreviews();
    const view = new PlayView(this, overviewOf(this.core));
    this.#show(view, view.element);
    if (this.screen.isLost) this.core.call.setPaused(true);
    this.#showFrame();
  }

  #rebuild(): void {
    if (this.#view instanceof PlayView) this.#showPlay();
    else if (this.#view === "levels") this.showLevels();
    else this.showTitle();
  }

  #closeOptions(): void {
    if (!this.#optionsView) return;
    this.#page.inert = false;
    (this.#page.querySelector<HTMLElement>(".rb-title .rb-primary") ?? this.root).focus({
      preventScroll: true,
    });
    this.#optionsView.remove();
    this.#optionsView = undefined;
  }

  #requestFrame(): void {
    this.#frame ||= requestAnimationFrame((time) => {
      const seconds = (time - (this.#lastFrameTime ?? time)) / 1000;
      this.#frame = 0;
      if (this.#gamepads.poll(seconds)) this.#requestFrame();
      if (this.#view instanceof PlayView && !this.#wasStill) {
        this.core.call.advance(seconds);
        this.#speaker.playCues();
        this.#showFrame();
      }
      this.#lastFrameTime = this.#frame ? time : undefined;
    });
  }

  /** A game that stands still asks for no more frames. */
  #showFrame(): void {
    if (!(this.#view instanceof PlayView)) return;
    const status = statusOf(this.core);
    this.#records.saveChanges();
    this.root.classList.toggle("rb-touch", this.device === "touch");
    this.screen.drawGame();
    this.#view.show(status);
    this.#wasStill = Boolean(status.isStill);
    if (!this.#wasStill) this.#requestFrame();
  }
}

export const mount: typeof Api.mount = async (element, pack, { level, language = "" } = {}) => {
  if (!(element instanceof Element))
    throw new TypeError(`mount: expected an element, not ${String(element)}`);
  const module = await engineModule();
  const gl: Imports = {};
  const core = new Wasm<PlayerEntries>(module, gl);
  core.with(checkedText(pack, "mount")).openPlayer();
  const screen = new Screen(core, gl);
  await screen.open();
  const player = new Player(core, screen, module, language);
  element.append(player.root);
  player.open();
  try {
    if (level !== undefined) player.play(level);
  } catch (error) {
    player.destroy();
    throw error;
  }
  return player;
};

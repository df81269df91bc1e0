import { Art } from "./art";
import { el } from "./dom";
import { glCalls } from "./gl";
import type { Core } from "./player_core";
import type { Imports } from "./wasm";

/** Of a side, which every WebGL 2 takes. */
const mostPixels = 4096;

interface Preview {
  level: number;
  isFlat: boolean;
}

/** The one WebGL canvas. It shows the game, and between games draws the pictures of levels. */
export class Screen {
  readonly canvas = el("canvas", "canvas");
  /** Why nothing can be drawn, apart from a lost context. */
  problem = "";
  onChange = (): void => undefined;

  readonly #gl = this.canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  readonly #art: Art;
  #isAttached = false;
  readonly #previews = new WeakMap<Element, Preview>();
  readonly #due = new Set<HTMLCanvasElement>();
  #previewTimer = 0;
  /** A pack may have thousands of levels, so only pictures near the view hold pixels. */
  readonly #inView = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const picture = target as HTMLCanvasElement;
        if (isIntersecting) {
          this.#due.add(picture);
        } else {
          this.#due.delete(picture);
          picture.width = 0;
        }
      }
      this.#drawPreviewsSoon();
    },
    { scrollMargin: "300px" } as IntersectionObserverInit,
  );

  constructor(
    private readonly core: Core,
    private readonly imports: Imports,
  ) {
    this.#art = new Art(core);
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks for it back.
      this.#isAttached = false;
      core.call.detach();
      this.onChange();
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.#attach();
      this.onChange();
    });
  }

  get hasWebGl(): boolean {
    return this.#gl !== null;
  }
  get isLost(): boolean {
    return !this.#isAttached;
  }

  /** The names of the pictures that cannot be shown, the first time that it is asked. */
  takeBrokenPictures(): string[] {
    return this.#art.broken.splice(0);
  }

  async open(): Promise<void> {
    await this.#art.open();
    this.#attach();
  }

  close(): void {
    this.forgetPreviews();
    this.onChange = () => undefined;
    this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }

  drawGame(): void {
    this.#resize(this.canvas.clientWidth, this.canvas.clientHeight);
    this.core.call.draw();
  }

  /** A picture of a level, which is drawn once it comes into view. */
  preview(level: number, isFlat: boolean): HTMLCanvasElement {
    const picture = el("canvas", "preview");
    picture.width = 0;
    this.#previews.set(picture, { level, isFlat });
    this.#inView.observe(picture);
    return picture;
  }

  /** For when their size has changed. */
  redrawPreviews(parent: Element): void {
    for (const picture of parent.querySelectorAll(".rb-preview")) {
      this.#inView.unobserve(picture);
      this.#inView.observe(picture);
    }
  }

  forgetPreviews(): void {
    this.#inView.disconnect();
    this.#due.clear();
  }

  #attach(): void {
    if (!this.#gl || this.#gl.isContextLost()) return;
    Object.assign(this.imports, glCalls(this.#gl, this.core), this.#art.callsFor(this.#gl));
    this.problem = this.core.text(this.core.call.attach());
    this.#isAttached = true;
    this.#drawPreviewsSoon();
  }

  #resize(width: number, height: number): [number, number] {
    const ratio = Math.min(devicePixelRatio, mostPixels / Math.max(width, height));
    const across = Math.max(Math.round(width * ratio), 1);
    const down = Math.max(Math.round(height * ratio), 1);
    if (this.canvas.width !== across || this.canvas.height !== down)
      Object.assign(this.canvas, { width: across, height: down });
    this.core.call.setTarget(across, down, ratio);
    return [across, down];
  }

  /** One at a time, so that the page stays quick to the touch. */
  #drawPreviewsSoon(): void {
    clearTimeout(this.#previewTimer);
    this.#previewTimer = window.setTimeout(() => {
      const [picture] = this.#due;
      const preview = picture && this.#previews.get(picture);
      if (!preview || !this.#isAttached) return;
      this.#due.delete(picture);
      [picture.width, picture.height] = this.#resize(picture.clientWidth, picture.clientHeight);
      this.core.call.drawPreview(preview.level, preview.isFlat);
      picture.getContext("2d")?.drawImage(this.canvas, 0, 0);
      this.#drawPreviewsSoon();
    });
  }
}

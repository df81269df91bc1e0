// The ArtSource of engine/render/art.h: tokens and the pack's pictures, drawn by the browser.
import { el, svgUrl } from "./dom";
import type { Core } from "./player_core";
import type { Imports } from "./wasm";

/** As in engine/scene/picture_sheet.h and engine/level/limits.h. */
const pixelArtSide = 64;
const longestSide = 2048;
const enlargedSide = 512;
const numbersPerCell = 5;

async function decoded(url: string): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  image.src = url;
  await new Promise((done) => (image.onload = image.onerror = done));
  return image.width > 0 && Math.max(image.width, image.height) <= longestSide ? image : undefined;
}

/** A picture that is missing leaves its place clear. */
function draw(
  canvas: HTMLCanvasElement,
  image: HTMLImageElement | undefined,
  [x = 0, y = 0, width = canvas.width, height = canvas.height]: Iterable<number> = [],
): HTMLCanvasElement {
  const context = canvas.getContext("2d");
  if (image && context) {
    context.imageSmoothingEnabled = Math.max(image.width, image.height) > pixelArtSide;
    context.imageSmoothingQuality = "high";
    context.drawImage(image, x, y, width, height);
  }
  return canvas;
}

const canvasOf = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(el("canvas", ""), { width, height });

export class Art {
  /** The names of the pictures that the browser could not decode. */
  broken: string[] = [];

  #tokens = canvasOf(1, 1);
  #pictures: (HTMLImageElement | undefined)[] = [];

  constructor(private readonly core: Core) {}

  async open(): Promise<void> {
    const { core } = this;
    const numbers = [...Array(core.call.pictureCount()).keys()];
    const [tokens, ...pictures] = await Promise.all([
      decoded(svgUrl(core.text(core.call.tokenSheet()))),
      ...numbers.map((number) => decoded(core.text(core.call.pictureUrl(number)))),
    ]);
    if (tokens) this.#tokens = draw(canvasOf(tokens.width, tokens.height), tokens);
    this.#pictures = pictures;
    this.broken = numbers
      .filter((number) => !pictures[number])
      .map((number) => core.text(core.call.pictureName(number)));
  }

  callsFor(gl: WebGL2RenderingContext): Imports {
    const upload = (canvas: HTMLCanvasElement, isMultiplied: boolean): void => {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, isMultiplied);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    };
    return {
      uploadTokens: () => upload(this.#tokens, false),
      uploadSheet: (side, address, count) => {
        const sheet = canvasOf(side, side);
        const cells = new Int32Array(this.core.buffer, address >>> 0, numbersPerCell * count);
        for (let at = 0; at < cells.length; at += numbersPerCell)
          draw(sheet, this.#pictures[cells[at] ?? 0], cells.subarray(at + 1, at + numbersPerCell));
        upload(sheet, true);
      },
      uploadPicture: (number) => {
        const picture = this.#pictures[number];
        const { width = 1, height = 1 } = picture ?? {};
        const side = Math.max(width, height);
        const scale = side <= pixelArtSide ? Math.floor(enlargedSide / side) : 1;
        upload(draw(canvasOf(width * scale, height * scale), picture), true);
        return width / height;
      },
    };
  }
}

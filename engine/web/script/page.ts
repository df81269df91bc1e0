// The script of an exported page, resources/web/page.html.
import { mount } from "./player";
import { Words } from "./words";

async function start(game: HTMLElement): Promise<void> {
  const player = await mount(game, document.getElementById("pack")?.textContent ?? "");
  const open = (level: string | null | undefined): void => {
    try {
      if (level) player.play(Number(level));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error; // For a level that the pack lacks, the title stays.
    }
  };
  const linked = (): string | null => new URLSearchParams(location.hash.slice(1)).get("level");
  addEventListener("hashchange", () => open(linked()));
  open(linked() ?? game.dataset.level);
}

const game = document.getElementById("game") ?? document.body;
start(game).catch((error: unknown) => {
  const words = new Words();
  words.choose("");
  game.className = "notice";
  game.textContent = words.tr(
    "The game cannot start. It needs a browser from 2023 or later, with WebAssembly. (%1)",
    String(error),
  );
});

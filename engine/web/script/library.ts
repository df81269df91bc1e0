// ringbrick.js. What it offers is described in resources/web/ringbrick.d.ts.
import type * as Api from "../../../resources/web/ringbrick";
import { Game } from "./game";
import { Handle } from "./handle";
import type { LibraryEntries } from "./library_entries";
import { checkedText, engineModule, Wasm } from "./wasm";

export { mount } from "./player";
export const ticksPerSecond: typeof Api.ticksPerSecond = 120;

type Summary = Omit<Api.Pack, "levels" | "warnings" | "free"> & {
  levels: Omit<Api.Level, "newGame">[];
};

/** Past this, an instance for trials is not worth keeping. */
const mostTrialBytes = 1 << 24;

function packOf(wasm: Wasm<LibraryEntries>, handle: Handle, warnings: string[]): Api.Pack {
  const summary = wasm.json(wasm.call.describePack(handle.address)) as Summary;
  const kinds = summary.kinds.map((kind) => ({ ...kind, properties: { ...kind.properties } }));
  const kindsByName = new Map(kinds.map((kind) => [kind.name, kind]));
  return {
    ...summary,
    kinds,
    warnings,
    levels: summary.levels.map((level, index) => ({
      ...level,
      newGame: (options = {}) => new Game(wasm, handle, index, kindsByName, level.goal, options),
    })),
    free: () => handle.free(),
  };
}

export const load: typeof Api.load = async () => {
  const module = await engineModule();
  const wasm = new Wasm<LibraryEntries>(module);
  let spare: Wasm<LibraryEntries> | undefined;

  /** An instance that refuses a file leaks, so it is dropped. */
  function onTrial<Result>(attempt: (trial: Wasm<LibraryEntries>) => Result): Result {
    const trial = spare ?? new Wasm<LibraryEntries>(module);
    spare = undefined;
    const result = attempt(trial);
    if (trial.buffer.byteLength < mostTrialBytes) spare = trial;
    return result;
  }

  return {
    readPack(file) {
      const text = checkedText(file, "readPack");
      const warnings = onTrial((trial) => trial.json(trial.with(text).tryPack()) as string[]);
      return packOf(
        wasm,
        new Handle("pack", wasm.with(text).newPack(), wasm.call.freePack),
        warnings,
      );
    },
    checkReplay(file) {
      const text = checkedText(file, "checkReplay");
      return onTrial((trial) => trial.with(text).checkReplay() !== 0);
    },
  };
};

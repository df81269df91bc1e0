// What the player keeps in the browser. Where storage is refused or full, it lasts for the visit.
import type { Core, Overview, PlayerEntries } from "./player_core";
import { Wasm } from "./wasm";

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export interface Options {
  /** From 0 to 100. */
  volume: number;
  isMuted: boolean;
  isFlat: boolean;
  reducesMotion: boolean;
  /** Empty to follow the browser. */
  language: string;
  playerName: string;
}

const optionsKey = "ringbrick:options";

/** Only those that the player has set, so that the others go on following the browser. */
function chosenOptions(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(stored(optionsKey) ?? "{}") as object) };
  } catch {
    return {};
  }
}

export function loadOptions(language: string): Options {
  const usual: Options = {
    volume: 70,
    isMuted: false,
    isFlat: false,
    reducesMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    language,
    playerName: "",
  };
  const chosen = Object.entries(chosenOptions()).filter(
    ([name, value]) => typeof value === typeof usual[name as keyof Options],
  );
  return { ...usual, ...Object.fromEntries(chosen) };
}

export function saveOptions(change: Partial<Options>): void {
  store(optionsKey, JSON.stringify({ ...chosenOptions(), ...change }));
}

/** Keeps a pack's progress and scores, in the format of the desktop's record files. */
export class RecordStore {
  readonly key: string;
  isRefused = false;

  constructor(
    private readonly core: Core,
    private readonly module: WebAssembly.Module,
    { name, author, levels }: Overview,
  ) {
    // A named pack keeps its records when its page moves, as it does with each upload to itch.io.
    const single = levels.length === 1 ? levels[0]?.name : "";
    this.key = `ringbrick:records:${JSON.stringify(name ? [name, author, single] : [location.pathname])}`;
    this.load();
  }

  load(): void {
    const text = stored(this.key);
    if (text === null) return;
    try {
      new Wasm<PlayerEntries>(this.module).with(text).tryRecords();
    } catch {
      store(`${this.key}:damaged`, text);
      return;
    }
    this.core.with(text).setRecords();
  }

  saveChanges(): void {
    const text = this.core.text(this.core.call.takeChangedRecords());
    if (text) this.isRefused = !store(this.key, text);
  }
}

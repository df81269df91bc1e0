// The JavaScript side of engine/web/wasm/bridge.h.
import packedEngine from "engine.wasm.gz";

/** Where a `Reply` is in the engine's memory. */
export type Reply = number;
/** Functions for the engine to call. */
export type Imports = Record<string, (...numbers: number[]) => unknown>;

interface Bridge {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _initialize(): void;
  roomForArgument(size: number): number;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let compiled: Promise<WebAssembly.Module> | undefined;

export function engineModule(): Promise<WebAssembly.Module> {
  compiled ??= (async () => {
    const packed = Uint8Array.from(atob(packedEngine), (letter) => letter.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(stream).arrayBuffer());
  })();
  return compiled;
}

/** One instance of the engine, with a memory of its own. */
export class Wasm<Entries> {
  readonly call: Entries & Bridge;

  /** `gl` is filled in by a caller who draws, at the latest before drawing. */
  constructor(module: WebAssembly.Module, gl: Imports = {}) {
    const imports: Record<string, Imports> = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      // The C library asks for files and a clock, which the engine never uses.
      (imports[group] ??= {})[name] =
        group === "gl" ? (...numbers) => gl[name]?.(...numbers) : () => 0;
    }
    imports.host = {
      fail: (message: number) => {
        this.call.__stack_pointer.value = emptyStack;
        throw new Error(this.textAt(message));
      },
    };
    this.call = new WebAssembly.Instance(module, imports).exports as Entries & Bridge;
    const emptyStack = this.call.__stack_pointer.value as number;
    this.call._initialize();
  }

  /** It is another one whenever the memory has grown. */
  get buffer(): ArrayBuffer {
    return this.call.memory.buffer;
  }

  /** Puts the text in place for the call that follows. */
  with(text: string | Uint8Array): Entries {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const room = this.call.roomForArgument(bytes.length) >>> 0;
    new Uint8Array(this.buffer).set(bytes, room);
    return this.call;
  }

  /** Valid until the next call. */
  view<View>(
    Type: {
      new (buffer: ArrayBuffer, at: number, length: number): View;
      BYTES_PER_ELEMENT: number;
    },
    reply: Reply,
  ): View {
    const [at = 0, size = 0] = new Uint32Array(this.buffer, reply >>> 0, 2);
    return new Type(this.buffer, at, size / Type.BYTES_PER_ELEMENT);
  }

  text(reply: Reply): string {
    return decoder.decode(this.view<Uint8Array>(Uint8Array, reply));
  }

  json(reply: Reply): unknown {
    return JSON.parse(this.text(reply));
  }

  /** A C string. */
  textAt(address: number): string {
    const bytes = new Uint8Array(this.buffer, address >>> 0);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

/** Refuses what is neither, since `undefined` or an object would be read as a very odd file. */
export function checkedText(text: unknown, what: string): string | Uint8Array {
  if (typeof text === "string" || text instanceof Uint8Array) return text;
  if (text instanceof ArrayBuffer) return new Uint8Array(text);
  throw new TypeError(
    `${what}: expected the file's text or bytes, not ${text === null ? "null" : typeof text}`,
  );
}

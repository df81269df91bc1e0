const forgotten = new FinalizationRegistry<() => void>((release) => release());

/** Something in the engine's memory. It is released by free(), or else once it is garbage. */
export class Handle {
  #address: number | undefined;
  readonly #what: string;
  readonly #release: () => void;

  constructor(what: string, address: number, release: (address: number) => void) {
    this.#what = what;
    this.#address = address;
    // A closure made here would hold on to the handle.
    this.#release = release.bind(undefined, address);
    forgotten.register(this, this.#release, this);
  }

  get address(): number {
    if (this.#address === undefined) throw new Error(`this ${this.#what} has been freed`);
    return this.#address;
  }

  free(): void {
    if (this.#address === undefined) return;
    this.#address = undefined;
    forgotten.unregister(this);
    this.#release();
  }
}

import type { Core } from "./player_core";

/** From mixing a stretch to its start, beyond what the device itself needs. */
const leadSeconds = 0.015;

/** Plays what the engine mixes; see mixAhead() there. Without a device the game is silent. */
export class Speaker {
  #output: { context: AudioContext; gain: GainNode } | undefined;
  #source: AudioBufferSourceNode | undefined;
  #lastStart = 0;
  #gain = 1;

  constructor(private readonly core: Core) {}

  /** A browser lets sound begin only with a click, a touch or a key. */
  wake(): void {
    if (!this.#output && "AudioContext" in window) {
      const context = new AudioContext();
      this.#output = { context, gain: new GainNode(context, { gain: this.#gain }) };
      this.#output.gain.connect(context.destination);
      this.core.call.openMixer();
    }
    if (this.#output?.context.state !== "running")
      this.#output?.context.resume().catch(() => undefined);
  }

  /** From 0 to 1, as heard. */
  setVolume(volume: number): void {
    this.#gain = volume * volume;
    if (this.#output) this.#output.gain.gain.value = this.#gain;
  }

  playCues(): void {
    if (this.#output?.context.state !== "running" || this.#gain === 0) {
      this.core.call.mixAhead(0, 0);
      return;
    }
    const { context, gain } = this.#output;
    const rate = context.sampleRate;
    const start =
      Math.ceil((context.currentTime + context.baseLatency + leadSeconds) * rate) / rate;
    const samples = this.core.view<Int16Array>(
      Int16Array,
      this.core.call.mixAhead(start - this.#lastStart, rate),
    );
    if (samples.length === 0) return;
    const buffer = context.createBuffer(2, samples.length / 2, rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let index = 0; index < channel.length; ++index)
        channel[index] = (samples[2 * index + side] ?? 0) / 32768;
    }
    this.#source?.stop(start);
    this.#source = new AudioBufferSourceNode(context, { buffer });
    this.#source.connect(gain);
    this.#source.start(start);
    this.#lastStart = start;
  }

  close(): void {
    void this.#output?.context.close();
  }
}

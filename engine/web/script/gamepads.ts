import { moveFocus } from "./dom";
import type { Host } from "./host";

/** Of the standard layout. */
const Button = {
  A: 0,
  B: 1,
  Start: 9,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
};

const deadZone = 0.15;
/** In a menu, a stick that is pushed this far counts as the direction pad. */
const menuTilt = 0.6;
const directions = new Map<number, [number, number]>([
  [Button.Up, [0, -1]],
  [Button.Down, [0, 1]],
  [Button.Left, [-1, 0]],
  [Button.Right, [1, 0]],
]);

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // An iframe may forbid them.
  }
}

/** Changes a slider or a list, which a gamepad cannot open. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
    control.dispatchEvent(new Event("change"));
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    control.stepUp(step);
    control.dispatchEvent(new Event("input"));
  } else {
    return false;
  }
  return true;
}

/** Gamepads send no events, so they are looked at in each frame. All act as one. */
export class Gamepads {
  #held = new Set<number>();
  #steering = 0;

  constructor(
    private readonly host: Host,
    private readonly onPress: () => void,
  ) {}

  /** Returns whether there is one. */
  poll(seconds: number): boolean {
    const { host } = this;
    const pads = connectedPads();
    const held = new Set<number>();
    const isSteering = host.isInPlay && !host.root.querySelector(".rb-message button");
    for (const {
      buttons,
      axes: [x = 0, y = 0],
    } of pads) {
      buttons.forEach(({ pressed }, index) => pressed && held.add(index));
      if (isSteering && Math.hypot(x, y) > deadZone) host.core.call.tilt(x, y, seconds);
      for (const [button, way] of directions) {
        if (!isSteering && x * way[0] + y * way[1] > menuTilt) held.add(button);
      }
    }
    const steering = isSteering
      ? Number(held.has(Button.Right)) - Number(held.has(Button.Left))
      : 0;
    if (host.isInPlay && steering !== this.#steering) host.core.call.steer(steering);
    this.#steering = steering;
    for (const button of held) {
      if (!this.#held.has(button)) this.#press(button, isSteering);
    }
    this.#held = held;
    return pads.length > 0;
  }

  #press(button: number, isSteering: boolean): void {
    const { host } = this;
    host.device = "gamepad";
    this.onPress();
    const focused = host.root.querySelector<HTMLElement>(":focus");
    const way = directions.get(button);
    if (way) {
      if (!isSteering && (way[0] === 0 || !adjust(focused, way[0]))) moveFocus(host.root, ...way);
    } else if (button === Button.B) {
      host.back();
    } else if (button === Button.Start && isSteering) {
      host.togglePause();
    } else if (button === Button.A || button === Button.Start) {
      if (focused && !isSteering) focused.click();
      else if (host.isInPlay) host.act();
      else moveFocus(host.root, 0, 1);
    }
  }
}

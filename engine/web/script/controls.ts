// Keys, mouse and touch.
import { moveFocus } from "./dom";
import type { Host } from "./host";

const steering: Record<string, number> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A touch that strays further, in pixels, is a drag. */
const tapReach = 12;
const tapMilliseconds = 400;

/** A Latin letter is itself; any other key is the one in its place on a US keyboard. */
const keyOf = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest("button, input, select, summary") !== null;
}

export function listenToKeys(host: Host, signal: AbortSignal): void {
  const held = new Map<string, number>();
  const steer = (): void => {
    if (host.isInPlay)
      host.core.call.steer(Math.sign([...held.values()].reduce((sum, way) => sum + way, 0)));
  };
  const commands: Record<string, () => void> = {
    Escape: () => host.back(),
    KeyP: () => host.togglePause(),
    KeyF: () => host.toggleFullScreen(),
    KeyM: () => host.setOptions({ isMuted: !host.options.isMuted }),
    KeyV: () => host.setOptions({ isFlat: !host.options.isFlat }),
  };

  /** Whether the key was the player's. */
  function press(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    const field = event.target instanceof Element ? event.target : host.root;
    if (field.matches(".rb-name, select") && key !== "Escape") return false;
    const way = steering[key];
    const arrow = arrows[key];
    if (way && host.isInPlay && !host.root.querySelector(".rb-message button")) {
      held.set(event.code, way);
      steer();
    } else if (arrow) {
      if (arrow[0] !== 0 && field.matches("[type=range]")) return false;
      moveFocus(host.root, ...arrow);
    } else if (key === "Space" || key === "Enter") {
      if (isOnControl(event)) return false;
      if (event.repeat) return true;
      if (host.isInPlay) host.act();
      else
        host.root
          .querySelector<HTMLElement>(
            ".rb-options .rb-primary, :not([inert]) > .rb-title .rb-primary",
          )
          ?.click();
    } else if (!event.repeat) {
      commands[key]?.();
      return key in commands;
    }
    return true;
  }

  host.root.addEventListener(
    "keydown",
    (event) => {
      host.device = "mouse";
      if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event)) event.preventDefault();
    },
    { signal },
  );
  addEventListener(
    "keyup",
    ({ code }) => {
      if (held.delete(code)) steer();
    },
    { signal },
  );
  // The keys' releases will go elsewhere.
  addEventListener(
    "blur",
    () => {
      held.clear();
      steer();
    },
    { signal },
  );
}

export function listenToPointers(host: Host, signal: AbortSignal): void {
  const touches = new Map<number, { x: number; y: number; since: number; travel: number }>();

  host.root.addEventListener(
    "pointerdown",
    (event) => {
      host.device = event.pointerType === "mouse" ? "mouse" : "touch";
      if (!host.isInPlay || isOnControl(event)) return;
      if (host.device === "touch")
        touches.set(event.pointerId, {
          x: event.clientX,
          y: event.clientY,
          since: event.timeStamp,
          travel: 0,
        });
      else if (event.button === 0) host.act();
    },
    { signal },
  );

  addEventListener(
    "pointermove",
    ({ pointerId, pointerType, clientX: x, clientY: y }) => {
      const touch = touches.get(pointerId);
      if (!host.isInPlay) return;
      if (touch) {
        // The paddle follows the finger's movement, not its place, so the finger never covers it.
        host.core.call.drag(x - touch.x, y - touch.y);
        Object.assign(touch, { x, y, travel: touch.travel + Math.hypot(x - touch.x, y - touch.y) });
      } else if (pointerType === "mouse") {
        const { canvas } = host.screen;
        const { left, top, width } = canvas.getBoundingClientRect();
        const scale = canvas.clientWidth / width; // The host page may have scaled the player.
        host.core.call.pointAt((x - left) * scale, (y - top) * scale);
      }
    },
    { signal },
  );

  addEventListener(
    "pointerup",
    ({ pointerId, timeStamp }) => {
      const touch = touches.get(pointerId);
      touches.delete(pointerId);
      if (
        touch &&
        host.isInPlay &&
        touch.travel < tapReach &&
        timeStamp - touch.since < tapMilliseconds
      )
        host.act();
    },
    { signal },
  );
  addEventListener("pointercancel", ({ pointerId }) => touches.delete(pointerId), { signal });
  // The click that follows a tap would land on whatever the tap has brought up.
  host.root.addEventListener(
    "touchend",
    (event) => {
      if (
        event.cancelable &&
        !isOnControl(event) &&
        event.target instanceof Element &&
        event.target.closest(".rb-play")
      )
        event.preventDefault();
    },
    { signal },
  );
}

const AGAIN_MS = 600;
const SAME_SPOT_PX = 40;

/** Tapping these again and again is how they are used, and spends nothing. */
const REPEATS = "[data-repeats], [data-repeats] *, [aria-pressed], [aria-expanded]";

/**
 * The second of two quick taps presses no button. The first may already have been answered, and whatever has appeared
 * under the finger, such as the next reroll or a drawer's own button, has not been read.
 */
export function ignoreDoubleTaps(): void {
  let finger = false;
  let last: MouseEvent | undefined;
  const capture = { capture: true };
  // Safari's clicks all claim to come from a mouse.
  window.addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      finger = pointerType !== "mouse";
    },
    capture,
  );
  window.addEventListener(
    "click",
    (event) => {
      // A key's or a screen reader's click has no count.
      if (event.detail === 0) return;
      // The system counts a mouse's clicks, at the pace that its owner has set. Not every phone counts taps.
      const again = finger
        ? last !== undefined &&
          event.timeStamp - last.timeStamp < AGAIN_MS &&
          Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT_PX
        : event.detail > 1;
      last = event;
      if (again) refuse(event);
    },
    capture,
  );
  // Enter, held down, clicks over and over.
  // eslint-disable-next-line baseline/use-baseline -- Only Chrome on Android was late with `repeat`, and does no harm without.
  window.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && refuse(event), capture);
}

function refuse(event: Event): void {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button || button.matches(REPEATS)) return;
  event.preventDefault();
  event.stopPropagation();
}

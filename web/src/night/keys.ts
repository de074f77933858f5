// The keys that a host presses without looking where the focus is.

import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears the space bar wherever the focus is, so that it never presses whatever was last clicked. It is left
 * to a text field, a dialog, and a control that was reached by keyboard.
 */
export function useSpace(isOn: boolean, onSpace: () => void): void {
  const tabbedTo = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const { key, type, target, repeat } = event;
      if (key === "Tab" && type === "keyup") tabbedTo.current = target;
      const isTaken =
        target === tabbedTo.current ||
        (target instanceof Element && target.closest("[type=text], textarea, dialog"));
      if (key !== " " || !isOn || isTaken) return;
      event.preventDefault();
      if (type === "keydown" && !repeat) onSpace();
    };
    const listening = new AbortController();
    addEventListener("keydown", hear, listening);
    addEventListener("keyup", hear, listening);
    addEventListener("pointerdown", () => (tabbedTo.current = null), listening);
    return () => listening.abort();
  });
}

/** Hears a letter or a digit that no field would take, just before it is typed. */
export function useTyping(isOn: boolean, onTyping: () => void): void {
  useLayoutEffect(() => {
    const hear = ({ key, target, ctrlKey, metaKey }: KeyboardEvent): void => {
      const isTaken = target instanceof Element && target.closest("[type=text], textarea, select, dialog");
      if (isOn && !isTaken && !ctrlKey && !metaKey && /^[\p{L}\p{N}]$/u.test(key)) onTyping();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}

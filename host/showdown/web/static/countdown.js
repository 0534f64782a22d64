// The seconds that are left of a turn, counted down on the phone itself.

import { el, setText } from "./dom.js";
import { play } from "./sound.js";

const HURRY_S = 3;

export function countdown() {
  const element = el("b", "countdown");
  element.setAttribute("role", "timer");
  let next = 0;

  /** @param {number} end by `performance.now()` */
  function tick(end) {
    const left = end - performance.now();
    const seconds = Math.max(0, Math.ceil(left / 1000));
    if (seconds && seconds <= HURRY_S && element.textContent !== `${seconds}`) play("hurry");
    element.classList.toggle("hurry", seconds <= HURRY_S);
    setText(element, seconds);
    if (seconds) next = setTimeout(tick, (left % 1000) + 5, end);
  }

  /** @param {number | null} secondsLeft */
  function show(secondsLeft) {
    clearTimeout(next);
    element.hidden = secondsLeft === null;
    if (secondsLeft !== null) tick(performance.now() + secondsLeft * 1000);
  }

  return { element, show };
}

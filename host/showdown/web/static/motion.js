// Movement. All of it is decoration, and there is none if the phone asks for reduced motion.

import { shape } from "./cards.js";
import { el } from "./dom.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, options) {
  if (reduced.matches || document.hidden) return null;
  return element.animate(frames, { easing: "cubic-bezier(.2,.8,.3,1)", ...options });
}

/** @type {(from: DOMRect, to: DOMRect) => string} */
function offset(from, to) {
  const across = from.x + from.width / 2 - to.x - to.width / 2;
  const down = from.y + from.height / 2 - to.y - to.height / 2;
  const scale = Math.min(from.height / (to.height || 1), 1.5);
  return `translate(${across}px, ${down}px) scale(${scale})`;
}

/**
 * Let an element come to where it is from somewhere else.
 * @param {Element} element
 * @param {DOMRect} from
 * @param {number} [delay]
 */
export function arrive(element, from, delay = 0) {
  const start = offset(from, element.getBoundingClientRect());
  const frames = [{ transform: start, opacity: 0.3 }, { opacity: 1, offset: 0.3 }, {}];
  animate(element, frames, { duration: 380, delay, fill: "backwards" });
}

/**
 * Send a picture from one place to another, where it vanishes.
 * @param {Element} picture
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} delay
 */
export function send(picture, from, to, delay) {
  const flier = el("div", "flier", picture);
  const { x, y, width } = from;
  Object.assign(flier.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  const frames = [{}, { opacity: 1, offset: 0.8 }, { transform: offset(to, from), opacity: 0 }];
  passing(flier, frames, { duration: 480, delay });
}

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -7, 6, -4, 2, 0].map((px) => ({ transform: `translateX(${px}px)` }));
  animate(element, frames, { duration: 350, easing: "linear" });
}

/** @param {Element} element */
export function pop(element) {
  const frames = [1, 1.25, 1].map((scale) => ({ transform: `scale(${scale})` }));
  animate(element, frames, { duration: 450 });
}

/** @param {number} pieces */
export function confetti(pieces) {
  const colours = /** @type {const} */ (["red", "green", "blue", "yellow"]);
  for (let count = 0; count < pieces; count++) {
    const colour = colours[count % colours.length];
    const piece = el("div", `flier confetti ${colour}`, shape(colour));
    piece.style.left = `${Math.random() * 95}vw`;
    const fallen = `translate(${Math.random() * 80 - 40}px, 115vh) rotate(${count * 47}deg)`;
    const timing = { duration: 1800 + Math.random() * 1500, delay: Math.random() * 900 };
    passing(piece, [{}, { transform: fallen }], { ...timing, easing: "ease-in" });
  }
}

/** @type {(element: HTMLElement, frames: Keyframe[], options: KeyframeAnimationOptions) => void} */
function passing(element, frames, options) {
  const animation = animate(element, frames, options);
  if (!animation) return;
  document.body.append(element);
  animation.onfinish = animation.oncancel = () => element.remove();
}

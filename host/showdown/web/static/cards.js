// The cards, drawn 100 by 140. Each colour has a shape of its own, so that none relies on colour.

import { el, svg } from "./dom.js";

/** @import { Card, Colour } from "./types.js" */

// Shapes and signs lie within 50 of the origin.
const SHAPES = {
  red: "M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0",
  green: "M-31-41h62q10 0 10 10v62q0 10-10 10h-62q-10 0-10-10v-62q0-10 10-10",
  blue: "M-6-51q6-6 12 0l43 45q6 6 0 12l-43 45q-6 6-12 0l-43-45q-6-6 0-12z",
  yellow: "M-7-57q7-11 14 0l44 82q6 12-8 12h-86q-14 0-8-12z",
};
/** @type {Record<string, string>} */
const SIGNS = {
  s: "M-36 0a36 36 0 1 0 72 0a36 36 0 1 0-72 0M-25 25 25-25",
  r: "M-34-20h66M14-40l20 20-20 20M34 22h-66M-14 2l-20 20 20 20",
};
const BOLT = "M12-48-32 8h27l-7 40 44-58H5z";
const STAR = "M0-50 18-24 48-15 29 9 30 41 0 30-30 41-29 9-48-15-18-24z";
const COLOURS = /** @type {Colour[]} */ (Object.keys(SHAPES));

/** @type {(d: string, className: string, x: number, y: number, size: number) => SVGElement} */
const path = (d, className, x, y, size) =>
  svg("path", { d, class: className, transform: `translate(${x} ${y}) scale(${size / 100})` });

/** @type {(rank: string, className: string, x: number, y: number, size: number) => SVGElement} */
function sign(rank, className, x, y, size) {
  if (rank in SIGNS) return path(SIGNS[rank], `${className} line`, x, y, size * 0.85);
  if (rank === "ws") return path(BOLT, "gold edged", x, y, size * 1.1);
  const text = rank.replace("w", "");
  const fontSize = text.length > 1 ? size * 0.76 : size;
  const attributes = { x, y: y + fontSize * 0.36, class: className, "font-size": fontSize };
  return svg("text", attributes, text);
}

/** @type {(x: number, y: number, size: number) => SVGElement[]} */
function fourShapes(x, y, size) {
  return COLOURS.map((colour, place) => {
    const across = x + (place % 2 ? 0.27 : -0.27) * size;
    const down = y + (place < 2 ? -0.27 : 0.29) * size;
    return path(SHAPES[colour], `tint ${colour}`, across, down, size * 0.48);
  });
}

/** @type {(className: string, ...parts: SVGElement[]) => SVGElement} */
function blank(className, ...parts) {
  return svg(
    "svg",
    { viewBox: "0 0 100 140", class: `face ${className}`, "aria-hidden": "true" },
    svg("rect", { x: 2, y: 2, width: 96, height: 136, rx: 12, class: "paper" }),
    svg("path", { d: "M4 96 96 44v82q0 10-10 10H14q-10 0-10-10z", class: "shade" }),
    ...parts,
  );
}

/**
 * All that matters is also in the top left, which shows when cards overlap.
 * @param {Card} card
 */
export function cardFace({ colour, rank, stars }) {
  if (!colour) {
    const corner = rank === "w" ? fourShapes(22, 22, 26) : [sign(rank, "ink", 25, 22, 32)];
    const middle = rank === "w" ? [] : [sign(rank, "ink edged", 50, 82, 58)];
    return blank("wild", ...corner, ...fourShapes(50, 81, 74), ...middle);
  }
  const wide = rank.length > 1;
  const starAt = wide ? 56 : 49;
  const star = [
    path(STAR, "gold edged", starAt, 22, 32),
    sign(`${stars}`, "count", starAt, 22, 18),
  ];
  const middle = colour === "yellow" ? 90 : 84;
  return blank(
    colour,
    sign(rank, "ink", wide ? 23 : 20, 22, 32),
    ...(stars ? star : []),
    path(SHAPES[colour], "badge", 50, middle, 80),
    sign(rank, "deep", 50, middle + (colour === "yellow" ? 2 : 0), colour === "yellow" ? 46 : 54),
  );
}

export function cardBack() {
  const border = svg("rect", { x: 11, y: 11, width: 78, height: 118, rx: 7, class: "trim" });
  return blank("back", border, path(BOLT, "gold", 50, 70, 70));
}

/**
 * A card that is only looked at.
 * @param {Card} card
 */
export function cardPicture(card) {
  const picture = el("div", "card", cardFace(card));
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", card.label);
  return picture;
}

/** @param {Colour} colour */
export function shape(colour) {
  const attributes = { viewBox: "-60 -64 120 120", class: "shape", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SHAPES[colour] }));
}

// Fitting a hand into the room that there is for it.

const SHAPE = 1.4; // a card's height, in widths
const WIDEST = 132;
const THUMB = 38; // the least of each card that can be tapped, either way
const GAP = 5;
// Tried in order: the narrowest card, and the least share of it that its neighbours leave showing.
const STYLES = [
  { narrowest: 72, showing: 1 },
  { narrowest: 64, showing: 0.8 },
  { narrowest: 48, showing: 0.6 },
];

/** @type {(size: number, showing: number) => number} */
const leastStep = (size, showing) => Math.max(THUMB, size * showing);

/** @type {(count: number, roomWidth: number, roomHeight: number) => number[]} */
function largestThatFits(count, roomWidth, roomHeight) {
  let tried = [0, 0, 0];
  for (const { narrowest, showing } of STYLES) {
    for (let width = WIDEST; width >= narrowest; width -= 2) {
      const mostInRow = Math.floor(Math.max(0, roomWidth - width) / leastStep(width, showing)) + 1;
      const rows = Math.max(1, Math.ceil(count / mostInRow));
      const down = leastStep(width * SHAPE, showing);
      tried = [width, rows, down];
      if (width * SHAPE + (rows - 1) * down <= roomHeight) return tried;
    }
  }
  return tried;
}

/**
 * The largest cards that fit, in even rows. If none do, the smallest, and the hand scrolls.
 * @param {number} count
 * @param {number} roomWidth
 * @param {number} roomHeight
 */
export function fan(count, roomWidth, roomHeight) {
  const [width, rows, leastDown] = largestThatFits(count, roomWidth, roomHeight);
  const height = width * SHAPE;
  const inRow = Math.ceil(count / rows);
  const across = Math.min(width + GAP, (roomWidth - width) / Math.max(1, inRow - 1));
  const spread = Math.min(height + GAP, (roomHeight - height) / Math.max(1, rows - 1));
  const down = Math.max(leastDown, spread);
  const whole = height + (rows - 1) * down;
  const places = Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / inRow);
    const inThisRow = Math.min(inRow, count - row * inRow);
    const margin = (roomWidth - width - (inThisRow - 1) * across) / 2;
    const top = Math.max(0, roomHeight - whole) / 2;
    return { x: margin + (place % inRow) * across, y: top + row * down };
  });
  return { width, places, scrolls: whole > roomHeight + 1 };
}

// The players in order of their scores, each with a bar.

import { el, icon, list, setText } from "./dom.js";

/** @import { Score } from "./types.js" */

export function scoreList() {
  const element = el("ol", "scores");
  const showRows = list(
    element,
    (/** @type {Score} */ score) => score.seat,
    () => {
      const name = el("bdi", "name");
      const who = el("span", "who", name);
      const gain = el("span", "gain");
      const points = el("b", "points");
      const row = el("li", "", el("i", "bar"), icon("crown"), who, " ", gain, " ", points);
      gain.dir = "ltr";
      return {
        element: row,
        update(score) {
          setText(name, score.name);
          setText(gain, score.gain ? `+${score.gain}` : "");
          setText(points, score.points);
          row.style.setProperty("--share", `${score.share}`);
          row.classList.toggle("leads", score.leads);
          row.classList.toggle("won", Boolean(score.won));
        },
      };
    },
  );
  /** @param {Score[]} scores */
  function show(scores) {
    showRows(scores);
    element.classList.toggle("many", scores.length > 4);
  }
  return { element, show };
}

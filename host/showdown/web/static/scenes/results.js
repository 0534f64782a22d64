// The scores after a round, and the end of the match.

import { buttonRow } from "../buttons.js";
import { el, icon, setText } from "../dom.js";
import { confetti } from "../motion.js";
import { scoreList } from "../scores.js";
import { play } from "../sound.js";

/**
 * @import { Button, Scene, Score, Shell } from "../types.js"
 * @typedef {object} Page
 * @property {string} headline
 * @property {string} goal
 * @property {string} fastest
 * @property {boolean} mine whether this phone's player has won
 * @property {boolean} final
 * @property {Score[]} scores
 * @property {Button | null} next
 * @property {string} detail
 */

/**
 * @param {HTMLElement} root
 * @param {Shell} shell
 * @returns {Scene<Page>}
 */
export function mount(root, shell) {
  const headline = el("h1");
  const goal = el("p", "detail");
  const detail = el("p", "detail");
  const fastest = el("p", "detail");
  const scores = scoreList();
  const buttons = buttonRow((request) => shell.ask(request));
  headline.setAttribute("aria-live", "polite");
  const column = el("div", "column", icon("crown"), headline, goal, scores.element, fastest);
  root.append(column, detail, buttons.element);
  let cheered = false;
  return {
    show(page) {
      setText(headline, page.headline);
      setText(goal, page.goal);
      setText(fastest, page.fastest);
      setText(detail, page.detail);
      scores.show(page.scores);
      buttons.show(page.next ? [page.next] : []);
      if (!cheered && (page.mine || page.final)) confetti(page.final ? 60 : 24);
      if (!cheered && page.mine) play(page.final ? "win" : "round-won");
      cheered = true;
    },
  };
}

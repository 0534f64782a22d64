// Between the duels of a practice.

import { buttonRow } from "../buttons.js";
import { el, setText } from "../dom.js";

/**
 * @import { Button, Scene, Shell } from "../types.js"
 * @typedef {object} Page
 * @property {string} headline
 * @property {string} detail
 * @property {{name: string, wins: number}[]} standing
 * @property {Button[]} buttons
 */

/**
 * @param {HTMLElement} root
 * @param {Shell} shell
 * @returns {Scene<Page>}
 */
export function mount(root, shell) {
  const headline = el("h1");
  const detail = el("p", "detail");
  const standing = el("div", "standing");
  const buttons = buttonRow((request) => shell.ask(request));
  headline.setAttribute("aria-live", "polite");
  root.append(el("div", "column", headline, standing, detail), buttons.element);
  return {
    show(page) {
      setText(headline, page.headline);
      setText(detail, page.detail);
      standing.replaceChildren(
        ...page.standing.map(({ name, wins }) =>
          el("p", "", el("bdi", "name", name), el("b", "", `${wins}`)),
        ),
      );
      buttons.show(page.buttons);
    },
  };
}

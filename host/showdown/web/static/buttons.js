// A row of buttons that the laptop has worded.

import { el, list, setText, tappable } from "./dom.js";

/** @import { Button, Request } from "./types.js" */

/** @param {(request: Request, button: HTMLElement) => void} send */
export function buttonRow(send) {
  const element = el("div", "buttons");
  const show = list(
    element,
    (/** @type {Button} */ button) => button.kind ?? button.label,
    (now) => {
      const button = tappable(`action ${now().kind ?? ""}`, () => {
        const { request } = now();
        if (request) send(request, button);
      });
      return {
        element: button,
        update({ label, request, urgent }) {
          setText(button, label);
          button.disabled = !request;
          button.classList.toggle("urgent", Boolean(urgent));
        },
      };
    },
  );
  return { element, show };
}

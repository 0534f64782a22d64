// The laptop's clock, as this page's own can tell it.

/** @import { Link } from "./link.js" */

const KEPT = 40; // the newest samples: clocks drift apart

export class RoomClock {
  /** @type {{trip: number, ahead: number}[]} */
  #samples = [];

  /** @param {Link} link */
  constructor(link) {
    link.on("pong", ({ sent, now }) => {
      const back = performance.now();
      this.#samples.push({ trip: back - sent, ahead: now - (sent + back) / 2 });
      this.#samples = this.#samples.slice(-KEPT);
    });
    // A page's clock may stand still while its phone sleeps.
    link.on("link", () => this.#forget());
    document.addEventListener("visibilitychange", () => this.#forget());
  }

  #forget() {
    this.#samples = [];
  }

  get samples() {
    return this.#samples.length;
  }

  /**
   * When, by `performance.now()`, the laptop's clock shows this time; null if that is not known.
   * Each sample is wrong by half its round trip at most, so the truth lies where they all agree.
   * @param {number} ms
   */
  local(ms) {
    if (!this.#samples.length) return null;
    const least = Math.max(...this.#samples.map(({ trip, ahead }) => ahead - trip / 2));
    const most = Math.min(...this.#samples.map(({ trip, ahead }) => ahead + trip / 2));
    return ms - (least + most) / 2;
  }
}

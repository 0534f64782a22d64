// The connection to the laptop. It comes back by itself, and repeats what was not answered.

import { randomHex } from "./kept.js";

/** @import { Answer, Request } from "./types.js" */

const PING_EVERY_MS = 2000;
const PATIENCE_MS = 4000; // for any sign of life after a ping, or after connecting
const PATIENCE_ON_WAKING_MS = 1000;
const RETRY_MS = [0, 250, 500, 1000, 2000, 4000];
const ADDRESS = new URL("socket", import.meta.url);

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (answer: Answer) => void}>} */
  #unanswered = new Map();
  /** @type {Map<string, ((message: any) => void)[]>} */
  #listeners = new Map();
  #hello;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #reason = "";
  #givenUp = false;
  online = false;

  /** @param {() => object} hello what to tell the laptop about this phone */
  constructor(hello) {
    this.#hello = hello;
  }

  open() {
    document.addEventListener("visibilitychange", () => {
      this.greet();
      if (!document.hidden) this.wake();
    });
    for (const name of ["online", "pageshow", "focus"]) addEventListener(name, () => this.wake());
    addEventListener("pagehide", () => this.#drop());
    setInterval(() => this.ping(), PING_EVERY_MS);
    this.#connect();
  }

  /**
   * Hear every message of one type. The type "link" is `{online, reason, failures}`.
   * @param {string} type
   * @param {(message: any) => void} listener
   */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /**
   * Send a request until it is answered. The laptop acts on it once, however often it arrives.
   * @param {Request} request
   * @returns {Promise<Answer>}
   */
  ask(request) {
    const id = randomHex(8);
    const text = JSON.stringify({ ...request, id });
    return new Promise((resolve) => {
      this.#unanswered.set(id, { text, resolve });
      this.#send(text);
      this.#expect(PATIENCE_MS);
    });
  }

  /**
   * Send a request that is worthless if it is late. It is lost if the connection is.
   * @param {Request} request
   */
  tell(request) {
    this.#send(JSON.stringify(request));
  }

  greet() {
    this.#send(JSON.stringify({ ...this.#hello(), do: "hello" }));
  }

  /** The "pong" has `sent`, by this page's clock, and `now`, by the laptop's, both in ms. */
  ping() {
    this.#send(JSON.stringify({ do: "ping", sent: performance.now() }));
    this.#expect(PATIENCE_MS);
  }

  /** After a locked screen a socket can look open and be dead, so it has to prove itself. */
  wake() {
    this.#failures = 0;
    this.#givenUp = false;
    if (!this.#socket) {
      this.#connect();
      return;
    }
    this.#stopExpecting();
    this.#expect(PATIENCE_ON_WAKING_MS);
    this.ping();
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(ADDRESS.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#expect(PATIENCE_MS);
    socket.onopen = () => {
      this.#reason = "";
      this.greet();
      for (const { text } of this.#unanswered.values()) this.#send(text);
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
  }

  /** @param {string} text */
  #send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** @param {any} message */
  #hear(message) {
    this.#stopExpecting();
    if (message.type === "goodbye") {
      this.#reason = message.text;
      this.#givenUp = !message.retry;
      this.#failures = RETRY_MS.length - 2;
      this.#drop();
      return;
    }
    if (!this.online) {
      this.online = true;
      this.#failures = 0;
      this.#report();
    }
    if (message.type === "answer") {
      this.#unanswered.get(message.id)?.resolve(message);
      this.#unanswered.delete(message.id);
    }
    this.#emit(message.type, message);
  }

  /** @param {number} ms */
  #expect(ms) {
    if (this.#socket) this.#deadline ||= setTimeout(() => this.#drop(), ms);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #drop() {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
    this.#stopExpecting();
    this.online = false;
    if (!this.#givenUp) {
      const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
      this.#retry = setTimeout(() => this.#connect(), wait);
      if (this.#failures > 1) this.#askWhy();
    }
    this.#report();
  }

  /** A browser hides why a socket was refused, but a plain request to its address is told. */
  async #askWhy() {
    try {
      const response = await fetch(ADDRESS);
      if (response.ok) return;
      this.#reason = await response.text();
      this.#report();
    } catch {
      // The laptop cannot be reached, and the page says so already.
    }
  }

  #report() {
    const { online } = this;
    this.#emit("link", { online, reason: this.#reason, failures: this.#failures });
  }

  /**
   * @param {string} type
   * @param {object} message
   */
  #emit(type, message) {
    for (const listener of this.#listeners.get(type) ?? []) listener(message);
  }
}

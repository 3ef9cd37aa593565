// The game's socket, which answers the server's pings and opens again whenever it is lost.

import { backoff } from "./shell.js";

const TIME_TO_CONNECT_MS = 8000;
/** A refusal is not over in a moment, so the next try waits as if after this many failures. */
const FAILURES_OF_A_REFUSAL = 5;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #url;
  #onEvent;
  #onLost;

  /**
   * @param {string} path
   * @param {(event: ServerEvent) => void} onEvent
   * @param {() => void} onLost
   */
  constructor(path, onEvent, onLost) {
    this.#url = location.origin.replace("http", "ws") + path;
    this.#onEvent = onEvent;
    this.#onLost = onLost;
  }

  start() {
    document.addEventListener("visibilitychange", () => {
      if (this.send({ type: "visibility", visible: !document.hidden })) this.#expect(TIME_TO_CONNECT_MS);
      else if (!document.hidden && !this.#socket) this.#open();
    });
    addEventListener("offline", () => this.#lose());
    addEventListener("online", () => this.#socket || this.#open());
    this.#open();
  }

  /**
   * @param {PageRequest} request
   * @returns {boolean} Whether there was a socket to send it on.
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    return true;
  }

  #open() {
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();
    this.#expect(TIME_TO_CONNECT_MS);
  }

  /** @param {ServerEvent} event */
  #receive(event) {
    if (event.type === "ping") {
      this.#failures = 0;
      this.send({ type: "pong", number: event.number, visible: !document.hidden });
      this.#expect(event.within);
    }
    if (event.type === "closed") this.#failures = FAILURES_OF_A_REFUSAL;
    this.#onEvent(event);
  }

  /**
   * A phone's connection can die without closing, so silence counts as losing it.
   * @param {number} withinMs
   */
  #expect(withinMs) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), withinMs);
  }

  #lose() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), backoff(this.#failures++));
    this.#onLost();
  }
}

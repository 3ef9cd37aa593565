// The two players' bars, with their clocks. The server keeps the time, and this only counts down from its last word.

import { element, setText } from "./dom.js";

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const HURRY = 20 * SECOND;

export class SeatBar {
  #name = element("bdi", { class: "name" });
  #count = element("span", { class: "count", role: "img", dir: "ltr" });
  #clock = element("span", { class: "clock", role: "timer" });
  #dot;
  /** @type {{left: number, since: number, wall: number} | null} */
  #running = null;

  /**
   * @param {Side} side
   * @param {Words} words
   */
  constructor(side, words) {
    this.side = side;
    this.#dot = element("span", { class: "dot", role: "img", "aria-label": words.onPage, title: words.onPage });
    const stone = element("span", { class: "stone", "data-side": side, role: "img", "aria-label": words[side] });
    this.element = element("div", { class: "seat" }, stone, this.#count, this.#name, this.#dot, this.#clock);
    setInterval(() => this.#tick(), SECOND / 10);
  }

  /** @param {View} view */
  show(view) {
    const { name, pieces, inHand, summary, onPage } = view[this.side];
    setText(this.#name, name);
    setText(this.#count, inHand > 0 ? `${pieces} + ${inHand}` : `${pieces}`);
    this.#count.setAttribute("aria-label", summary);
    this.#dot.hidden = !onPage;
    this.element.classList.toggle("on-turn", view.turn === this.side);
  }

  /** @param {Times} times */
  set(times) {
    const left = times[this.side];
    const isRunning = left !== null && times.running === this.side;
    this.#running = isRunning ? { left, since: performance.now(), wall: Date.now() } : null;
    this.#clock.hidden = left === null;
    this.#write(left ?? 0);
  }

  #tick() {
    if (!this.#running) return;
    // The steady clock can stand still while a phone sleeps, and the wall clock can be set back.
    const { left, since, wall } = this.#running;
    this.#write(Math.max(0, left - Math.max(performance.now() - since, Date.now() - wall)));
  }

  /** @param {number} left */
  #write(left) {
    setText(this.#clock, format(left));
    this.#clock.classList.toggle("hurry", left < HURRY);
  }
}

/**
 * Always rounds down, so that it never shows time that is not there.
 * @param {number} ms
 */
function format(ms) {
  /** @type {(size: number, of?: number) => number} */
  const whole = (size, of = Infinity) => Math.floor((ms % of) / size);
  /** @type {(count: number) => string} */
  const two = (count) => `${count}`.padStart(2, "0");
  /** @type {(count: number, unit: string) => string} */
  const named = (count, unit) =>
    count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });
  if (ms >= DAY) return `${named(whole(DAY), "day")} ${named(whole(HOUR, DAY), "hour")}`;
  if (ms >= HOUR) return `${whole(HOUR)}:${two(whole(MINUTE, HOUR))}:${two(whole(SECOND, MINUTE))}`;
  const tenths = ms < HURRY / 2 ? `.${whole(SECOND / 10, SECOND)}` : "";
  return `${whole(MINUTE)}:${two(whole(SECOND, MINUTE))}${tenths}`;
}

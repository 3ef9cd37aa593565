// The list of turns, and stepping through it.

import { button, element } from "./dom.js";

/** A held key repeats faster than the server takes requests. */
const BETWEEN_LOOKS_MS = 80;

export class TurnList {
  /** @type {number | null} How many turns are shown, unless it is the latest position. */
  shown = null;
  #list;
  #timer = 0;
  #onLook;

  /**
   * @param {Words} words
   * @param {(turn: number | null) => void} onLook
   */
  constructor(words, onLook) {
    this.#onLook = onLook;
    this.#list = element("ol", { tabindex: "0", "aria-label": words.turns });
    /** @type {(word: Word, to: () => number) => HTMLElement} */
    const step = (word, to) =>
      button("", () => this.go(to()), { class: `step ${word}`, "aria-label": words[word], title: words[word] });
    const now = () => this.shown ?? this.#list.children.length;
    const steps = [
      step("first", () => 0),
      step("back", () => now() - 1),
      step("next", () => now() + 1),
      step("last", () => Infinity),
    ];
    this.element = element("div", { class: "turns" }, element("div", { class: "row" }, ...steps), this.#list);
    this.element.addEventListener("keydown", ({ key }) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (way) this.go(now() + (document.dir === "rtl" ? -way : way));
    });
  }

  /**
   * @param {number} kept
   * @param {Turn[]} turns Those that follow the kept ones.
   */
  update(kept, turns) {
    const list = this.#list;
    if (kept === list.children.length && turns.length === 0) return;
    while (list.children.length > kept) list.lastElementChild?.remove();
    for (const { side, moves } of turns) {
      const number = list.children.length + 1;
      const entry = button(moves, () => this.go(number), { "data-side": side, tabindex: "-1", dir: "ltr" });
      list.append(element("li", {}, entry));
    }
    if (this.shown !== null && this.shown > kept) this.go(Infinity);
    this.#highlight();
  }

  /** @param {number} turn */
  go(turn) {
    this.shown = turn < this.#list.children.length ? Math.max(0, turn) : null;
    this.#highlight();
    if (this.shown === null) this.#onLook(null);
    else this.#timer ||= setTimeout(() => this.#look(), BETWEEN_LOOKS_MS);
  }

  #look() {
    this.#timer = 0;
    this.#onLook(this.shown);
  }

  #highlight() {
    const list = this.#list;
    const item = list.children[(this.shown ?? list.children.length) - 1];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    item?.setAttribute("aria-current", "true");
    // Only the list scrolls. The page must not move under a finger.
    list.scrollTop = item instanceof HTMLElement ? item.offsetTop - list.clientHeight / 2 : 0;
  }
}

// The board: it draws a position and a choice, and knows no rules.

import { element, shape } from "./dom.js";

const SLIDE_MS = 180;
const CAPTURE_MS = 320;
/** @type {Record<string, Side | undefined>} */
const SIDES = { b: "black", w: "white" };
/** The classes that a position's marks can have. */
const MARKS = ["captured", "deciding", "threatened", "hinted", "wanted", "black-barrier", "white-barrier"];
const DRAWN = /** @type {const} */ (["suggested", "played", "reply"]);
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(file: number, rank: number) => string} */
const squareName = (file, rank) => `${String.fromCharCode(97 + file)}${rank + 1}`;

export class Board {
  size = 0;
  isFlipped = false;
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  grid;
  /** @type {Position | null} */
  #position = null;
  #lines = shape("svg", { class: "lines", "aria-hidden": "true" });
  #arrow = shape("svg", { class: "arrow", "aria-hidden": "true" });
  #files = element("div", { class: "files", "aria-hidden": "true" });
  #ranks = element("div", { class: "ranks", "aria-hidden": "true" });
  #words;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.grid = element("div", { class: "grid", role: "grid", "aria-label": words.board });
    const field = element("div", { class: "field" }, this.#lines, this.grid, this.#arrow);
    // File a stays on the left in every language.
    this.element = element("div", { class: "board", dir: "ltr" }, this.#ranks, field, this.#files);
  }

  /**
   * The square in this column and row of the screen.
   * @param {number} column
   * @param {number} row
   */
  squareAt(column, row) {
    const last = this.size - 1;
    return this.isFlipped ? squareName(last - column, row) : squareName(column, last - row);
  }

  /**
   * @param {string} square
   * @returns {[number, number]} Its column and row on the screen.
   */
  placeOf(square) {
    const [file, rank, last] = [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1, this.size - 1];
    return this.isFlipped ? [last - file, rank] : [file, last - rank];
  }

  /** @param {string} square */
  stoneOn(square) {
    const stone = this.cells.get(square)?.querySelector(".stone");
    return stone instanceof HTMLElement ? stone : null;
  }

  /**
   * Whether a position comes from the one shown by its last move, so that the move can be animated.
   * @param {Position} position
   */
  leadsTo({ board, path, placed }) {
    const [from, to] = path.slice(-2);
    if (board.length !== this.#position?.board.length || board === this.#position.board) return false;
    return from && to ? this.stoneOn(from) !== null && !this.stoneOn(to) : placed.some((at) => !this.stoneOn(at));
  }

  flip() {
    this.isFlipped = !this.isFlipped;
    this.size = 0;
    if (this.#position) this.show(this.#position, "still");
  }

  /**
   * @param {Position} position
   * @param {"still" | "captures" | "all"} motion What to animate of the move that led to it.
   */
  show(position, motion) {
    const ranks = position.board.split("/").reverse();
    if (ranks.length !== this.size || position.game !== this.element.dataset.game) this.#build(position, ranks.length);
    const isAnimated = motion !== "still" && !lessMotion.matches;
    this.#position = position;
    for (const [rank, signs] of ranks.entries()) {
      for (const [file, sign] of [...signs].entries()) this.#put(squareName(file, rank), SIDES[sign], isAnimated);
    }
    const { path, placed, marks, drawn = {} } = position;
    this.#mark(Object.fromEntries(MARKS.map((name) => [name, marks[name] ?? []])));
    this.#mark({
      last: [...placed, ...path.slice(-1)],
      suggested: [...(drawn.suggested?.placed ?? []), ...(drawn.suggested?.path.slice(0, 1) ?? [])],
      played: drawn.played?.placed ?? [],
      reply: drawn.reply?.placed ?? [],
    });
    const arrows = DRAWN.map((name) => this.#arrowAlong(drawn[name]?.path ?? [], `arrow-${name}`));
    this.#arrow.replaceChildren(this.#arrowAlong(path, "arrow-last"), ...arrows);
    if (isAnimated && motion === "all") this.#slide(position);
  }

  /** @param {Marks} marks */
  showChoice({ starts, selected, targets, capturing, ghosts, side }) {
    this.element.dataset.mover = side ?? "";
    this.#mark({ start: starts, selected: selected ? [selected] : [], target: targets, capturing, ghost: ghosts });
    for (const [square, cell] of this.cells) cell.ariaSelected = `${square === selected || ghosts.includes(square)}`;
  }

  /** @param {Record<string, string[]>} marks The squares that have each class. */
  #mark(marks) {
    for (const [name, squares] of Object.entries(marks)) {
      for (const [square, cell] of this.cells) cell.classList.toggle(name, squares.includes(square));
    }
  }

  /**
   * @param {Position} position
   * @param {number} size
   */
  #build({ game, centre }, size) {
    this.size = size;
    this.element.dataset.game = game;
    this.element.style.setProperty("--size", `${size}`);
    this.cells.clear();
    const lines = [...Array(size).keys()];
    /** @type {(square: string) => HTMLElement} */
    const cell = (square) => {
      const made = element("div", { role: "gridcell", "data-square": square, tabindex: "-1" });
      made.classList.toggle("centre", square === centre);
      this.cells.set(square, made);
      return made;
    };
    /** @type {(row: number) => HTMLElement} */
    const row = (row) => element("div", { role: "row" }, ...lines.map((column) => cell(this.squareAt(column, row))));
    this.grid.replaceChildren(...lines.map(row));
    this.cells.get(this.squareAt(0, size - 1))?.setAttribute("tabindex", "0");
    this.#files.replaceChildren(...lines.map((at) => element("span", {}, this.squareAt(at, 0).slice(0, 1))));
    this.#ranks.replaceChildren(...lines.map((at) => element("span", {}, this.squareAt(0, at).slice(1))));
    const last = size - 1;
    const straight = game === "seega" ? [] : lines.map((at) => `M0 ${at}H${last}M${at} 0V${last}`);
    const diagonal = game === "seega3" ? [`M0 0L${last} ${last}M0 ${last}L${last} 0`] : [];
    this.#lines.replaceChildren(shape("path", { d: [...straight, ...diagonal].join("") }));
    for (const layer of [this.#lines, this.#arrow]) layer.setAttribute("viewBox", `-0.5 -0.5 ${size} ${size}`);
  }

  /**
   * @param {string} square
   * @param {Side | undefined} side
   * @param {boolean} isAnimated
   */
  #put(square, side, isAnimated) {
    const [cell, old] = [this.cells.get(square), this.stoneOn(square)];
    cell?.setAttribute("aria-label", side ? `${square}, ${this.#words[side]}` : square);
    if (!cell || old?.dataset.side === side) return;
    cell.replaceChildren(...(side ? [element("span", { class: "stone", "data-side": side })] : []));
    if (!isAnimated || !old || !this.#position?.marks.captured?.includes(square)) return;
    // The captured stone stays until the mover has arrived, and then fades or turns over.
    const timing = /** @type {const} */ ({ duration: CAPTURE_MS, delay: SLIDE_MS, fill: "backwards", easing: "ease" });
    old.className = "leaving";
    cell.append(old);
    const away = side ? { scale: ["1 1", "0 1", "0 1"] } : { scale: [1, 1.3], opacity: [1, 0] };
    old.animate(away, timing).onfinish = () => old.remove();
    this.stoneOn(square)?.animate({ scale: ["0 1", "0 1", "1 1"] }, timing);
  }

  /** @param {Position} position */
  #slide({ path, placed }) {
    for (const square of placed) this.stoneOn(square)?.animate({ scale: [1.3, 1], opacity: [0.4, 1] }, SLIDE_MS);
    const [from, to] = path.slice(-2);
    if (!from || !to) return;
    const [[x0, y0], [x1, y1]] = [this.placeOf(from), this.placeOf(to)];
    const step = this.grid.clientWidth / this.size;
    const frames = { translate: [`${(x0 - x1) * step}px ${(y0 - y1) * step}px`, "0 0"], zIndex: [2, 2] };
    this.stoneOn(to)?.animate(frames, { duration: SLIDE_MS, easing: "ease-out" });
  }

  /**
   * @param {string[]} path
   * @param {string} kind
   */
  #arrowAlong(path, kind) {
    const [points, arrow] = [path.map((square) => this.placeOf(square)), shape("g", { class: kind })];
    const [tip, before] = [points.pop(), points.at(-1)];
    if (!tip || !before) return arrow;
    const length = Math.hypot(tip[0] - before[0], tip[1] - before[1]);
    const [dx, dy] = [(tip[0] - before[0]) / length, (tip[1] - before[1]) / length];
    // It stops at the rim of a stone, and in the middle of an empty square.
    const gap = this.stoneOn(path.at(-1) ?? "") ? 0.42 : 0;
    /** @type {(back: number, aside: number) => string} */
    const near = (back, aside) =>
      `${tip[0] - dx * (gap + back) - dy * aside} ${tip[1] - dy * (gap + back) + dx * aside}`;
    arrow.append(
      shape("path", { class: "shaft", d: `M${points.join("L")}L${near(0.24, 0)}` }),
      shape("path", { d: `M${near(0, 0)}L${near(0.28, 0.17)}L${near(0.28, -0.17)}Z` }),
    );
    return arrow;
  }
}

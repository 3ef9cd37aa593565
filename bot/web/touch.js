// Turns fingers, a mouse and keys into choices of squares.

/**
 * @import { Board } from "./board.js"
 * @typedef {object} Chooser
 * @property {(square: string, byTouch: boolean) => void} tap
 * @property {(square: string) => boolean} canLift
 * @property {(square: string) => void} lift
 * @property {() => void} clear
 */

/** A finger wanders a little even in a tap. */
const LEAST_DRAG_PX = 8;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Board} board
 * @param {Chooser} chooser
 */
export function listen(board, chooser) {
  listenToPointer(board, chooser);
  listenToKeys(board, chooser);
}

/**
 * @param {Board} board
 * @param {Chooser} chooser
 */
function listenToPointer(board, chooser) {
  const { grid } = board;
  /** @type {{square: string, x: number, y: number, stone: HTMLElement | null} | null} */
  let press = null;
  let wasPointer = false;
  /** @type {(event: PointerEvent) => string | null} */
  const squareUnder = ({ clientX, clientY }) => {
    const { left, top, width } = grid.getBoundingClientRect();
    const [column = -1, row = -1] = [clientX - left, clientY - top].map((at) => Math.floor((at / width) * board.size));
    return Math.min(column, row) >= 0 && Math.max(column, row) < board.size ? board.squareAt(column, row) : null;
  };
  const release = () => {
    press?.stone?.classList.remove("lifted");
    press?.stone?.style.removeProperty("translate");
    press = null;
  };
  grid.addEventListener("pointerdown", (event) => {
    const square = event.isPrimary && event.button === 0 && squareUnder(event);
    if (!square) return;
    release();
    press = { square, x: event.clientX, y: event.clientY, stone: null };
    wasPointer = true;
    grid.setPointerCapture(event.pointerId);
  });
  grid.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.stone && Math.hypot(dx, dy) > LEAST_DRAG_PX && chooser.canLift(press.square)) {
      chooser.lift(press.square);
      press.stone = board.stoneOn(press.square);
      press.stone?.classList.add("lifted");
    }
    press.stone?.style.setProperty("translate", `${dx}px ${dy}px`);
  });
  grid.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const [{ square, stone, x, y }, end] = [press, squareUnder(event)];
    const [byTouch, hasWandered] = [
      event.pointerType !== "mouse",
      Math.hypot(event.clientX - x, event.clientY - y) > LEAST_DRAG_PX,
    ];
    release();
    if (stone && end && end !== square) chooser.tap(end, byTouch);
    else if (!stone && (end === square || !hasWandered)) chooser.tap(square, byTouch);
  });
  grid.addEventListener("pointercancel", release);
  // A screen reader presses a square with a click alone.
  grid.addEventListener("click", ({ target, detail }) => {
    const square = target instanceof HTMLElement && target.dataset.square;
    if (square && !(wasPointer && detail > 0)) chooser.tap(square, false);
    wasPointer = false;
  });
}

/**
 * @param {Board} board
 * @param {Chooser} chooser
 */
function listenToKeys(board, chooser) {
  // The board is one stop for Tab, which comes back to the square that was left.
  board.grid.addEventListener("focusin", ({ target }) => {
    for (const cell of board.cells.values()) cell.tabIndex = cell === target ? 0 : -1;
  });
  board.grid.addEventListener("keydown", (event) => {
    const square = event.target instanceof HTMLElement && event.target.dataset.square;
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    const [arrow, [column, row]] = [ARROWS[event.key], board.placeOf(square)];
    if (arrow) board.cells.get(board.squareAt(column + arrow[0], row + arrow[1]))?.focus();
    else if (event.key === "Escape") chooser.clear();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) chooser.tap(square, false);
    event.preventDefault();
  });
}

// A lesson, a puzzle, an analysis board or a game's set-up. The server says what it shows and what its controls do.

import { Board } from "./board.js";
import { button, element, setText } from "./dom.js";
import { ReviewGraph } from "./graph.js";
import { Draft, NO_MARKS } from "./moving.js";
import { prose } from "./prose.js";
import { ask, dress, here } from "./shell.js";
import { listen } from "./touch.js";
import { moveForm } from "./typing.js";

const BETWEEN_MOVES_MS = 800;
/** A quicker answer needs no word of waiting. */
const PATIENCE_MS = 400;

export class PanelPage {
  /** @type {Panel | null} */
  #panel = null;
  /** Counts requests, so that only the latest one's answer is shown. */
  #asked = 0;
  #timer = 0;
  #isPlayingOut = false;
  #wasDragged = false;
  #main = element("main", { class: "study" });
  #title = element("h1");
  #notice = element("div", { class: "notice", role: "alert" });
  #step = element("p", { class: "small" });
  #lines = element("div", { class: "lines-of-text", role: "status" });
  #description = element("p", { class: "unseen" });
  #firstRow = element("div", { class: "first-row" });
  #rows = element("div", { class: "rows" });
  #graph = new ReviewGraph((request) => this.#send(request));
  #shell;
  #board;
  #draft;
  #form;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#board = new Board(shell.words);
    this.#draft = new Draft(
      shell.confirm,
      () => this.#showChoice(),
      (move) => this.#play(move),
    );
    this.#form = moveForm(shell.words, (move) => this.#play(move));
  }

  open() {
    const [{ words }, draft, board] = [this.#shell, this.#draft, this.#board];
    listen(board, {
      tap: (square, byTouch) => this.#isPlayingOut || draft.tap(square, byTouch),
      canLift: (square) => !this.#isPlayingOut && draft.canLift(square),
      lift: (square) => {
        this.#wasDragged = true;
        draft.lift(square);
      },
      clear: () => draft.clear(),
    });
    const flip = button(
      words.flip,
      () => {
        board.flip();
        this.#showChoice();
      },
      { class: "flip" },
    );
    const bar = element("div", { class: "bar" }, element("a", { href: "/" }, words.home), this.#title);
    const settings = dress(this.#shell, flip, this.#filePicker());
    const text = [this.#notice, this.#lines, this.#step, this.#description];
    const side = [this.#graph.element, this.#firstRow, ...text, this.#rows, this.#form, settings];
    this.#main.append(bar, board.element, element("div", { class: "panel" }, ...side));
    this.#graph.show(null);
    this.#form.hidden = true;
    document.body.replaceChildren(this.#main);
    // The address never names a control, or a link from another site could press it.
    this.#send(history.state ?? { path: here });
  }

  #filePicker() {
    const picker = element("input", { type: "file", class: "unseen" });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) this.#send(file.slice(0, this.#shell.uploadBytes)).then(() => Object.assign(picker, { value: "" }));
    });
    return element("label", { class: "file" }, this.#shell.words.openRecord, picker);
  }

  /** @param {string} value */
  #play(value) {
    const control = this.#panel?.input?.play;
    if (control) this.#send({ control, value });
  }

  /** @param {PanelRequest | Blob} request */
  async #send(request) {
    const [number, { words }] = [++this.#asked, this.#shell];
    const waiting = setTimeout(() => this.#notice.replaceChildren(words.working), PATIENCE_MS);
    const onTrouble = () => {
      clearTimeout(waiting);
      this.#notice.replaceChildren(words.cutOff);
    };
    /** @type {PanelOutcome | null} */
    const outcome = await ask(request instanceof Blob ? "/panel/upload" : "/panel", "POST", request, onTrouble);
    clearTimeout(waiting);
    if (number !== this.#asked) return;
    this.#notice.replaceChildren(...(outcome?.type === "refused" ? [prose(outcome.why)] : []));
    if (outcome?.type === "go") location.assign(outcome.path);
    if (outcome?.type === "file") save(outcome.name, outcome.text);
    if (outcome?.type === "panel") {
      const again = outcome.input ? { control: outcome.input.reopen } : request;
      history.replaceState(again instanceof Blob ? null : again, "");
      this.#show(outcome);
    }
    this.#draft.reset();
    this.#showChoice();
  }

  /** @param {Panel} panel */
  #show(panel) {
    const [hasBoard, lines] = [panel.positions.length > 0, panel.lines.map(prose)];
    // Without a board, the first line is part of the text and too long for the bar.
    const heading = hasBoard ? lines.shift()?.textContent : null;
    this.#panel = panel;
    this.#main.classList.toggle("with-board", hasBoard);
    setText(this.#title, heading ?? "Custodian");
    document.title = heading ? `${heading} · Custodian` : "Custodian";
    this.#lines.replaceChildren(...lines);
    setText(this.#description, panel.description ?? "");
    this.#graph.show(panel.graph);
    this.#showRows(panel.rows, hasBoard);
    this.#form.hidden = !panel.input?.side;
    this.#form.reset();
    this.#playOut(panel.positions);
    const [position, input] = [panel.positions.at(-1), panel.input];
    if (position) {
      this.#draft.follow({ version: this.#asked, position, own: input?.side ?? null, choices: input?.choices ?? null });
    }
  }

  /**
   * The first row lies against the board, where no length of text can move it.
   * @param {Row[]} rows
   * @param {boolean} hasBoard
   */
  #showRows(rows, hasBoard) {
    const controls = () => [this.#firstRow, this.#rows].flatMap((part) => [...part.querySelectorAll("button, select")]);
    const focused = controls().indexOf(document.activeElement ?? this.#main);
    const made = rows.map((row) => this.#row(row));
    this.#firstRow.replaceChildren(...made.splice(0, hasBoard ? 1 : 0));
    this.#rows.replaceChildren(...made);
    const successor = focused < 0 ? null : (controls()[focused] ?? controls()[0]);
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }

  /** @param {Row} row */
  #row(row) {
    if ("link" in row) return element("a", { class: "entry", href: row.link.path }, row.link.label);
    if ("buttons" in row) {
      const buttons = row.buttons.map(({ label, style, control }) =>
        button(label, () => this.#send({ control }), { class: style }),
      );
      return element("div", { class: "row" }, ...buttons);
    }
    const { label, control, choices } = row.menu;
    const options = choices.map(([value, name]) => new Option(name, value));
    const shown = Object.assign(new Option(label, "", true, true), { disabled: true });
    const menu = element("select", { "aria-label": label }, shown, ...options);
    menu.addEventListener("change", () => this.#send({ control, value: menu.value }));
    return menu;
  }

  /** @param {Position[]} positions */
  #playOut([position, ...rest]) {
    clearTimeout(this.#timer);
    this.#isPlayingOut = rest.length > 0;
    if (!position) return;
    this.#board.show(position, this.#board.leadsTo(position) ? (this.#wasDragged ? "captures" : "all") : "still");
    this.#wasDragged = false;
    if (!this.#isPlayingOut) return;
    this.#timer = setTimeout(() => {
      this.#playOut(rest);
      this.#showChoice();
    }, BETWEEN_MOVES_MS);
  }

  #showChoice() {
    const { step, marks } = this.#draft;
    this.#board.showChoice(this.#isPlayingOut ? NO_MARKS : marks);
    setText(this.#step, step ? this.#shell.words[step] : "");
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

// A game's page: it shows what the socket sends, and sends what the player does.

import { Board } from "./board.js";
import { SeatBar } from "./clocks.js";
import { Connection } from "./connection.js";
import { button, element, setButtons, setText } from "./dom.js";
import { Draft, NO_MARKS } from "./moving.js";
import { dress, here, saved, sender } from "./shell.js";
import { playClick, soundSwitch } from "./sound.js";
import { listen } from "./touch.js";
import { TurnList } from "./turns.js";
import { moveForm } from "./typing.js";

export class GamePage {
  /** @type {View | null} */
  #view = null;
  /** @type {{type: "act", version: number, action: Action} | null} A move that has had no answer yet. */
  #unanswered = null;
  /** @type {Button | null} */
  #nextGame = null;
  /** @type {string | null} Why the socket is closed, if it is. */
  #outage = null;
  /** @type {string | null} */
  #refusal;
  /** @type {{text: string, position: Position} | null} A hint, or what punishes a mistake. */
  #advice = null;
  #wasDragged = false;
  #title = element("h1");
  #goal = element("p", { class: "goal" });
  #news = element("p", { class: "news" });
  #prompt = element("p", { class: "prompt" });
  #rulings = element("p", { class: "rulings" });
  #answers = element("div", { class: "answers row" });
  #actions = element("div", { class: "actions row" });
  #dialog = element("dialog", { "aria-labelledby": "question" });
  #shell;
  #board;
  #seats;
  #turns;
  #draft;
  #connection;
  #form;

  /**
   * @param {Shell} shell
   * @param {string | null} warning
   */
  constructor(shell, warning) {
    this.#shell = shell;
    this.#refusal = warning;
    this.#board = new Board(shell.words);
    this.#seats = [new SeatBar("black", shell.words), new SeatBar("white", shell.words)];
    this.#turns = new TurnList(shell.words, (turn) => this.#look(turn));
    this.#draft = new Draft(
      shell.confirm,
      () => this.#showChoice(),
      (move) => this.#act({ tap: move }),
    );
    this.#form = moveForm(shell.words, (play) => this.#act({ play }));
    const path = `${here}/socket?${sender(shell.language)}`;
    this.#connection = new Connection(
      path,
      (event) => this.#receive(event),
      () => {
        this.#outage ??= shell.words.cutOff;
        this.#showChoice();
      },
    );
  }

  open() {
    const { words } = this.#shell;
    const [draft, turns, board] = [this.#draft, this.#turns, this.#board];
    listen(board, {
      tap: (square, byTouch) => {
        this.#refusal = null;
        if (this.#isPast) turns.go(Infinity);
        else draft.tap(square, byTouch);
      },
      canLift: (square) => !this.#isPast && draft.canLift(square),
      lift: (square) => {
        this.#wasDragged = true;
        draft.lift(square);
      },
      clear: () => draft.clear(),
    });
    this.#dialog.addEventListener("close", () => this.#unanswered || this.#forgetMove());
    const flip = button(words.flip, () => {
      board.flip();
      this.#showChoice();
    });
    const [link, status] = [
      saved.get(here),
      element("div", { class: "status", role: "status", "aria-atomic": "false" }),
    ];
    const guest = link
      ? [element("p", { class: "guest" }, words.guestLink, element("a", { href: link, dir: "ltr" }, link))]
      : [];
    const home = this.#shell.signedIn && !link ? [element("a", { href: "/" }, words.home)] : [];
    status.append(this.#news, this.#prompt);
    const notes = element("div", { "aria-live": "polite" }, this.#rulings);
    const settings = dress(this.#shell, flip, soundSwitch(words.sound), ...home);
    const panel = [
      element("div", { class: "dialogue" }, status, this.#answers, notes),
      this.#actions,
      ...guest,
      this.#title,
      this.#goal,
      turns.element,
      this.#form,
      settings,
    ];
    const seats = this.#seats.map((seat) => seat.element);
    const main = element(
      "main",
      { class: "game loading" },
      board.element,
      ...seats,
      element("div", { class: "panel" }, ...panel),
    );
    document.body.replaceChildren(main, this.#dialog);
    this.#connection.start();
  }

  /** @param {ServerEvent} event */
  #receive(event) {
    switch (event.type) {
      case "game":
        this.#show(event.view);
        this.#turns.update(event.kept, event.turns);
        break;
      case "past":
        if (event.turn === this.#turns.shown) this.#board.show(event.position, "still");
        break;
      case "advice":
        this.#turns.go(Infinity);
        this.#advice = event;
        this.#board.show(event.position, "still");
        break;
      case "waiting":
        this.#nextGame = event.button;
        break;
      case "done":
        this.#unanswered = null;
        this.#form.reset();
        break;
      case "refused":
        this.#refusal = event.text;
        this.#forgetMove();
        break;
      case "ask":
        this.#unanswered = null;
        this.#ask(event.text, event.button);
        break;
      case "closed":
        this.#outage = event.text;
        break;
      case "go":
        location.assign(event.path);
    }
    if ("clocks" in event) for (const seat of this.#seats) seat.set(event.clocks);
    if (event.type !== "ping" && event.type !== "clocks") this.#showChoice();
  }

  /** @param {View} view */
  #show(view) {
    const [old, wasCutOff] = [this.#view, this.#outage !== null];
    [this.#view, this.#outage] = [view, null];
    if (view.rematch && old?.offer && !old.turn) location.assign(view.rematch);
    if (view.version !== old?.version) {
      const isNext = old?.version === view.version - 1 && old.position.board !== view.position.board;
      if (this.#turns.shown === null)
        this.#board.show(view.position, isNext ? (this.#wasDragged ? "captures" : "all") : "still");
      if (old && view.choices && !old.choices) {
        playClick();
        // Their clock is running now, so they must see the game.
        if (this.#turns.shown !== null) this.#turns.go(Infinity);
      }
      if (old) this.#refusal = null;
      this.#advice = null;
      [this.#unanswered, this.#wasDragged] = [null, false];
      if (!view.turn) this.#dialog.close();
    } else {
      // The coach's marks can follow a moment after the position.
      if (!this.#advice && this.#turns.shown === null) this.#board.show(view.position, "still");
      // It names its position, so it cannot be played twice.
      if (wasCutOff && this.#unanswered) this.#connection.send(this.#unanswered);
    }
    this.#draft.follow(view);
    for (const seat of this.#seats) {
      seat.show(view);
      seat.element.classList.toggle("near", seat.side === view.near);
    }
    document.querySelector("main")?.classList.remove("loading");
    document.title = [...(view.choices ? [this.#shell.words.yourTurn] : []), view.title, "Custodian"].join(" · ");
    setText(this.#title, view.title);
    setText(this.#goal, view.goal);
    setText(this.#news, view.news ?? "");
    setText(this.#rulings, view.rulings.join("\n"));
    this.#form.hidden = !(view.own && view.turn);
  }

  /** Whether the board shows another position than the game's own. */
  get #isPast() {
    return (
      this.#turns.shown !== null ||
      (this.#advice?.position ?? this.#view?.position)?.board !== this.#view?.position.board
    );
  }

  /** Shows all that depends on what the player is in the middle of. */
  #showChoice() {
    const [view, { words }, { step }] = [this.#view, this.#shell, this.#draft];
    const [isPast, warning] = [this.#isPast, this.#outage ?? this.#refusal];
    // An offer is always spelt out beside its buttons, and takes the prompt's room while the game goes on.
    const usual = view?.turn && view.offer && view.answers.length > 0 ? null : view?.prompt;
    const doing = isPast ? words.past : step && words[step];
    const lead = warning ?? ([this.#advice?.text, doing].filter(Boolean).join(" ") || usual);
    setText(this.#prompt, [lead, view?.offer].filter(Boolean).join(" "));
    this.#prompt.classList.toggle("warning", warning !== null);
    if (!view) return;
    this.#board.showChoice(isPast ? NO_MARKS : this.#draft.marks);
    const confirm = step === "preview" && !isPast ? [{ label: words.confirm, action: "confirm" }] : [];
    setButtons(this.#answers, [...confirm, ...view.answers], (action) =>
      action === "confirm" ? this.#draft.play() : this.#act(action),
    );
    setButtons(this.#actions, [...view.actions, ...(this.#nextGame ? [this.#nextGame] : [])], (action) =>
      this.#act(action),
    );
  }

  /**
   * @param {Action} action
   * @param {number} version
   */
  #act(action, version = this.#view?.version ?? 0) {
    const request = /** @type {const} */ ({ type: "act", version, action });
    if (typeof action === "object" && ("tap" in action || "play" in action)) this.#unanswered = request;
    this.#refusal = null;
    this.#connection.send(request);
  }

  #forgetMove() {
    this.#unanswered = null;
    this.#draft.reset();
    this.#showChoice();
  }

  /**
   * @param {string} text
   * @param {Button} yes
   */
  #ask(text, { label, action }) {
    const [dialog, version] = [this.#dialog, this.#view?.version];
    const goOn = () => {
      this.#act(action, version);
      dialog.close();
    };
    const buttons = [button(this.#shell.words.cancel, () => dialog.close()), button(label, goOn, { class: "danger" })];
    dialog.replaceChildren(element("p", { id: "question" }, text), element("div", { class: "row" }, ...buttons));
    dialog.showModal();
  }

  /** @param {number | null} turn */
  #look(turn) {
    this.#advice = null;
    if (turn !== null) this.#connection.send({ type: "look", turn });
    else if (this.#view) this.#board.show(this.#view.position, "still");
    this.#showChoice();
  }
}

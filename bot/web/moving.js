// A move on its way to being chosen, from among those that the server has offered.

/** A second touch this soon is the finger bouncing. */
const BOUNCE_MS = 120;
const SMALLEST_TO_PREVIEW = 13;

/** @type {Marks} */
export const NO_MARKS = { starts: [], selected: null, targets: [], capturing: [], ghosts: [], side: null };

export class Draft {
  /** @type {Playable | null} */
  #view = null;
  /** @type {string | null} A piece, or the first of two placements. */
  #first = null;
  /** @type {{square: string, move: string} | null} A whole move, which is previewed or has been sent. */
  #whole = null;
  #isSent = false;
  #last = { square: "", at: -Infinity };
  #confirm;
  #onChange;
  #onPlay;

  /**
   * @param {boolean | null} confirm The player's setting, if they have one.
   * @param {() => void} onChange
   * @param {(move: string) => void} onPlay
   */
  constructor(confirm, onChange, onPlay) {
    this.#confirm = confirm;
    this.#onChange = onChange;
    this.#onPlay = onPlay;
  }

  /** @returns {"preview" | "secondSquare" | null} What the player has yet to do. */
  get step() {
    if (this.#isSent) return null;
    if (this.#whole) return "preview";
    return this.#first && this.#view?.choices?.paired.includes(this.#first) ? "secondSquare" : null;
  }

  /** @returns {Marks} */
  get marks() {
    const [choices, first] = [this.#view?.choices, this.#first];
    const reach = (first && choices?.steps[first]) || [];
    const targets = this.#isSent ? [] : reach;
    return {
      side: this.#view?.own ?? null,
      starts: choices && !this.#isSent ? [...Object.keys(choices.steps), ...choices.alone, ...choices.paired] : [],
      selected: reach.length > 0 ? first : null,
      targets,
      capturing: targets.filter((target) => choices?.capturing.includes(`${first}-${target}`)),
      ghosts: [...(first && reach.length === 0 ? [first] : []), ...(this.#whole ? [this.#whole.square] : [])],
    };
  }

  /**
   * Keeps the choice for as long as the position stays.
   * @param {Playable} view
   */
  follow(view) {
    const isNew = view.version !== this.#view?.version;
    this.#view = view;
    if (!isNew) return;
    this.#last.square = "";
    this.reset();
  }

  reset() {
    [this.#first, this.#whole, this.#isSent] = [this.#view?.choices?.chain ?? null, null, false];
  }

  clear() {
    if (!this.#isSent) this.reset();
    this.#onChange();
  }

  /** @param {string} square */
  canLift(square) {
    return !this.#isSent && this.#view?.choices?.steps[square] !== undefined;
  }

  /** @param {string} square */
  lift(square) {
    [this.#first, this.#whole] = [square, null];
    this.#onChange();
  }

  /**
   * @param {string} square
   * @param {boolean} byTouch
   */
  tap(square, byTouch) {
    const [view, now] = [this.#view, performance.now()];
    const isBounce = byTouch && square === this.#last.square && now - this.#last.at < BOUNCE_MS;
    if (!view?.choices || this.#isSent || isBounce) return;
    this.#last = { square, at: now };
    if (square === this.#whole?.square) return this.play();
    const move = this.#moveTo(square, view.choices);
    const isLarge = view.position.board.indexOf("/") >= SMALLEST_TO_PREVIEW;
    if (move) {
      this.#whole = { square, move };
      if (!(this.#confirm ?? (byTouch && isLarge))) return this.play();
    } else if (square !== this.#first && (this.canLift(square) || view.choices.paired.includes(square))) {
      [this.#first, this.#whole] = [square, null];
    } else if (!this.#whole || square === this.#first) {
      // A stray tap beside a preview keeps it, so that the next can correct it.
      this.reset();
    }
    this.#onChange();
  }

  play() {
    if (!this.#whole) return;
    this.#isSent = true;
    this.#onPlay(this.#whole.move);
    this.#onChange();
  }

  /**
   * The move that this square would complete, if any.
   * @param {string} square
   * @param {Choices} choices
   */
  #moveTo(square, { steps, alone, paired }) {
    const first = this.#first;
    if (first && steps[first]?.includes(square)) return `${first}-${square}`;
    if (first && first !== square && [...alone, ...paired].includes(square)) return `${first} ${square}`;
    return alone.includes(square) ? square : null;
  }
}

// What the server sends and takes. The Rust side of each is in bot/src/web.

type Side = "black" | "white";

type Word =
  | Side
  | "accept"
  | "back"
  | "board"
  | "cancel"
  | "confirm"
  | "cutOff"
  | "first"
  | "flip"
  | "guestLink"
  | "language"
  | "last"
  | "linkSpent"
  | "move"
  | "myGames"
  | "next"
  | "onPage"
  | "past"
  | "preview"
  | "secondSquare"
  | "signOut"
  | "sound"
  | "theme"
  | "turns"
  | "typeMove"
  | "yourTurn";

type Words = Record<Word, string>;

interface Shell {
  language: string;
  rightToLeft: boolean;
  theme: string;
  confirm: boolean | null;
  signedIn: boolean;
  languages: [string, string][];
  themes: [string, string][];
  words: Words;
}

interface About {
  shell: Shell;
  notice: string | null;
  games: { path: string; title: string; onTurn: boolean }[];
}

interface Invitation {
  shell: Shell;
  lines: string[];
  open: boolean;
  link: string | null;
}

interface Position {
  game: "seega" | "seega3" | "mingmang";
  board: string;
  centre: string | null;
  path: string[];
  placed: string[];
  captured: string[];
  deciding: string[];
  barriers: Partial<Record<Side, string[]>>;
}

interface Choices {
  steps: Record<string, string[]>;
  capturing: string[];
  alone: string[];
  paired: string[];
  chain: string | null;
}

interface Seat {
  name: string;
  pieces: number;
  inHand: number;
  summary: string;
  onPage: boolean;
}

/** The page makes only moves itself. Any other action comes in a button, and is sent back as it is. */
type Action = { tap: string } | { play: string } | string | object;

interface Button {
  label: string;
  action: Action;
}

interface View extends Record<Side, Seat> {
  version: number;
  title: string;
  goal: string;
  own: Side | null;
  turn: Side | null;
  position: Position;
  choices: Choices | null;
  news: string | null;
  prompt: string;
  rulings: string[];
  offer: string | null;
  answers: Button[];
  actions: Button[];
  rematch: string | null;
}

interface Times extends Record<Side, number | null> {
  running: Side | null;
}

interface Turn {
  side: Side;
  moves: string;
}

type ServerEvent =
  | { type: "game"; view: View; clocks: Times; kept: number; turns: Turn[] }
  | { type: "ping"; number: number; within: number }
  | { type: "clocks"; clocks: Times }
  | { type: "past"; turn: number; position: Position }
  | { type: "waiting"; button: Button | null }
  | { type: "done" }
  | { type: "refused" | "closed"; text: string }
  | { type: "ask"; text: string; button: Button }
  | { type: "go"; path: string };

type PageRequest =
  | { type: "pong"; number: number; visible: boolean }
  | { type: "visibility"; visible: boolean }
  | { type: "look"; turn: number }
  | { type: "act"; version: number; action: Action };

/** What the board shows of a move that is being chosen. */
interface Marks {
  /** Squares that a choice can begin with. */
  starts: string[];
  selected: string | null;
  targets: string[];
  capturing: string[];
  /** Where a piece would stand. It is not played until the server says so. */
  ghosts: string[];
  side: Side | null;
}

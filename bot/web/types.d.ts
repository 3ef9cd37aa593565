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
  | "home"
  | "inProgress"
  | "language"
  | "last"
  | "linkSpent"
  | "move"
  | "next"
  | "onPage"
  | "openRecord"
  | "past"
  | "preview"
  | "secondSquare"
  | "signOut"
  | "sound"
  | "theme"
  | "turns"
  | "typeMove"
  | "working"
  | "yourTurn";

type Words = Record<Word, string>;

interface Shell {
  language: string;
  rightToLeft: boolean;
  theme: string;
  confirm: boolean | null;
  signedIn: boolean;
  uploadBytes: number;
  languages: [string, string][];
  themes: [string, string][];
  words: Words;
}

interface About {
  shell: Shell;
  notice: string | null;
  games: { path: string; title: string; onTurn: boolean }[];
  menu: [string, string][];
}

interface Invitation {
  shell: Shell;
  lines: string[];
  open: boolean;
  link: string | null;
}

/** A turn's squares: those that a piece passed through, or those that were placed on. */
interface Trace {
  path: string[];
  placed: string[];
}

interface Position extends Trace {
  game: "seega" | "seega3" | "mingmang";
  board: string;
  centre: string | null;
  marks: Record<string, string[] | undefined>;
  drawn?: Partial<Record<"suggested" | "played" | "reply", Trace>>;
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

/** A position in which a move may be chosen. */
interface Playable {
  version: number;
  own: Side | null;
  position: Position;
  choices: Choices | null;
}

interface View extends Playable, Record<Side, Seat> {
  title: string;
  goal: string;
  turn: Side | null;
  near: Side;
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
  | { type: "advice"; text: string; position: Position }
  | { type: "go"; path: string };

type PageRequest =
  | { type: "pong"; number: number; visible: boolean }
  | { type: "visibility"; visible: boolean }
  | { type: "look"; turn: number }
  | { type: "act"; version: number; action: Action };

type Span = { text: string } | { bold: string } | { time: number };

interface Paragraph {
  tone: "plain" | "small" | "ruling";
  spans: Span[];
}

type Row =
  | { buttons: { label: string; style: string; control: string }[] }
  | { menu: { label: string; control: string; choices: [string, string][] } }
  | { link: { label: string; path: string } };

interface Graph {
  advantage: number[];
  points: number[];
  turn: number;
  control: string;
  description: string;
}

interface Panel {
  lines: Paragraph[];
  rows: Row[];
  positions: Position[];
  description: string | null;
  input: { side: Side | null; choices: Choices; play: string; reopen: string } | null;
  graph: Graph | null;
}

type PanelRequest = { path: string } | { control: string; value?: string };

type PanelOutcome =
  | ({ type: "panel" } & Panel)
  | { type: "go"; path: string }
  | { type: "file"; name: string; text: string }
  | { type: "refused"; why: Paragraph };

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

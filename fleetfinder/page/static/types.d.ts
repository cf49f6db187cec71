// What the server sends (view.py and connection.py describe each part), and what the browser stores.
// A field that holds its default is left out.

type Cell = [row: number, column: number];

interface Action {
  do: string;
  args?: Record<string, unknown>;
  cell?: Cell;
  paints?: string;
  once?: boolean;
  upload?: "picture" | "file";
  wait?: string;
}

interface Button {
  label: string;
  action: Action | null;
  style?: string;
  note?: string;
  mark?: string;
  say?: string;
  pressed?: boolean;
  points_at?: Cell[];
}

interface Square {
  mark?: string;
  say?: string;
  text?: string;
  shape?: string;
  style?: string;
  locked?: boolean;
}

interface Label {
  text: string;
  style?: string;
  say?: string;
  action?: Action;
}

interface Hull {
  length: number;
  done: boolean;
  say: string;
  action?: Action;
  rows?: string[];
}

interface ShipGroup {
  label: string;
  hulls: Hull[];
}

interface Menu {
  say: string;
  do: string;
  options: string[];
  chosen: string;
}

interface Field {
  name: string;
  label: string;
  kind?: "lines" | "number" | "date" | "choice" | "switch" | "crop";
  value?: string;
  options?: string[];
  example?: string;
  hint?: string;
  half?: boolean;
  photo?: string;
}

interface Form {
  action: Action;
  fields: Field[];
  button?: string;
  keeps_draft?: boolean;
}

interface Notice {
  title: string;
  text?: string;
  choices?: Button[];
  tone?: "good" | "bad" | "win" | "speech";
  form?: Form;
  conclusion?: string;
  keeps_fleet?: boolean;
}

interface Balance {
  label: string;
  share?: number;
  note?: string;
  action?: Action;
}

interface View {
  game: string;
  squares: Square[];
  top: Label[];
  side: Label[];
  names: string[];
  viewing?: string;
  picking?: boolean;
  headline?: string;
  detail?: string;
  on_demand?: string;
  cycle?: string[];
  tap?: Action;
  right_click?: string;
  drags?: boolean;
  selected?: Cell;
  menu?: Menu;
  tools?: Button[];
  buttons?: Button[];
  keypad?: Button[];
  notice?: Notice;
  fleet?: ShipGroup[];
  drawers?: Button[];
  starters?: Button[];
  keys?: Record<string, Action | null>;
  paste?: Action;
  photo?: string;
  pending?: boolean;
  board?: string;
  other?: View;
  stands_left?: boolean;
  balance?: Balance;
}

interface Row {
  cells: string[];
  action?: Action;
  current?: boolean;
}

interface Table {
  headings: string[];
  rows: Row[];
}

interface Progress {
  label: string;
  share?: number;
}

interface Section {
  title?: string;
  text?: string;
  picture?: View;
  quote?: string;
  form?: Form;
  progress?: Progress;
  buttons?: Button[];
  chart?: Record<string, unknown>;
  table?: Table;
  style?: "chapter" | "folded" | "alarm";
  columns?: number;
  stays?: boolean;
}

interface OpenDrawer {
  title: string;
  sections: Section[];
  parent?: string;
}

interface Download {
  id: string;
  name: string;
  type: string;
  data: string;
}

interface Refusal {
  seq: number;
  text: string;
  field?: string;
}

interface Cursor {
  view: string;
  args?: Record<string, unknown>;
}

/** What is on show of an entry. */
interface Place {
  drawer?: string;
  cursor?: Cursor;
}

interface Summary {
  title: string;
  rules: string;
  progress: string;
  key?: string;
  finished?: boolean;
  blank?: boolean;
  result?: "won" | "lost";
}

/** A game or a puzzle as the server writes it. Only the server looks inside `state`. */
interface Contents {
  id: string;
  link: string;
  summary: Summary;
  state: { version: number; moments?: string[] };
}

/** A game or a puzzle in the browser's store. */
interface Entry extends Contents {
  page: string;
  /** What the player renamed it to, or "". */
  name: string;
  /** When they did, if they have. */
  renamed?: number;
  started: number;
  played: number;
  /** A random word that changes whenever `state` does. */
  revision: string;
  /** For each tab that wrote to it of late, the number of the last of that tab's events that it holds. */
  holds: Record<string, number>;
}

/** An action on its way to the server. */
interface Intent extends Action {
  selects?: boolean;
  /** Which of two boards it was made on. */
  board?: string;
  /** Its arguments hold a form's `answers`. */
  form?: boolean;
  keepsDraft?: boolean;
  entry?: Contents | null;
  changed?: Shelved[];
  removed?: string[];
  practice?: Attempt[];
  /** For how many milliseconds the page was in view since the player's last event. */
  after?: number;
}

interface Queued extends Intent {
  seq: number;
}

type Shelved = [id: string, key: string, started: number, link: string];

type Attempt = [id: string, time: number, technique: string, outcome: "hint" | "right" | "missed"];

interface Hello {
  entry: Contents | null;
  link: string | null;
  /** With a link: the entry that the address names, and those played last. It may be a bookmark of one. */
  named: string | null;
  recent: Contents[];
  shelf: Shelved[];
  practice: Attempt[];
  place: Place;
}

/** What a server sends until it has been greeted. */
interface Greeting {
  page: string;
  parameter: string;
  epoch: string;
}

interface Reply extends Greeting {
  ack: number;
  view: View;
  drawer: OpenDrawer | null;
  place: Place;
  refusal: Refusal | null;
  download: Download | null;
  working: string | null;
  entry: Contents;
  /** The entry's link without its secrets, such as the player's own fleet. */
  link: string;
  left: [number, Contents][];
  wanted: string;
  practice: Attempt[];
}

type Act = (action: Intent | null | undefined) => boolean;

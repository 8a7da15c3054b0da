// The messages of docs/protocol.md.

/** A joker is a string such as "0.3". */
export type Card = number | string;

export interface Face {
  bulls: number;
  colour: string;
  label: string;
}

export interface Person {
  id: number;
  name: string;
  bot: string | null;
  here: boolean;
  stand_in: boolean;
  gone: boolean;
}

export interface Row {
  label: number;
  cards: Card[];
  bulls: number;
  free: number;
  end: string | null;
  bulls_text: string;
  free_text: string;
}

export interface Seat {
  total: number;
  deal: number;
  share: number | null;
  holding?: { own_row: Card[]; pile: number; hand: number };
}

export type Decision = "play" | "row" | "keep" | "draft";

export interface Game {
  number: number;
  deal: number;
  turn: number;
  progress: string;
  note: string | null;
  most_wins: boolean;
  both_ends: boolean;
  decision: Decision | null;
  waiting_for: number[];
  status: string;
  rows: Row[];
  draft: { pool: Card[]; picks: Card[][] } | null;
  shown: { seat: number; card: Card }[];
  taken: { seat: number; row: number; cards: Card[] } | null;
  seats: Seat[];
  places: number[];
  result: { winners: number[]; headline: string } | null;
}

export type Options = Record<string, number | boolean | null>;

export interface Table {
  code: string;
  title: string;
  theme: string;
  felt: string;
  goal: string;
  in_force: { name: string; summary: string | null }[];
  most_players: number;
  settings: {
    variant: string;
    options: Options;
    count_down: boolean;
    count_from: number | null;
    clock: number;
  };
  host: number | null;
  locked: boolean;
  paused: boolean;
  coach: boolean;
  deserted: boolean;
  free_seats: number;
  can_start: boolean;
  obstacle: string | null;
  players: Person[];
  watchers: Person[];
  clock: { starts_in: number; ends_in: number } | null;
  game: Game | null;
}

export interface Offer {
  name: string;
  takes: boolean;
}

export interface Play {
  hand: Card[];
  pick: Card | null;
  choices: Card[];
  prompt: string | null;
  previews: Record<string, { row: number | null; takes: boolean; first?: boolean; text: string }>;
  offers: Offer[];
}

export interface You {
  id: number;
  seat: number | null;
  counter: number;
  play: Play | null;
  watching: string | null;
}

interface Told {
  text: string;
  own_text: string;
}

export type Happening = { seconds: number } & (
  | ({ kind: "draft"; seat: number; card: Card } & Told)
  | { kind: "reveal"; cards: Card[] }
  | ({ kind: "place"; seat: number; card: Card; row: number; after: Row } & Partial<Told>)
  | ({ kind: "take"; seat: number; card: Card; row: number; cards: Card[]; after: Row } & Told)
  | ({ kind: "keep"; seat: number; card: Card } & Told)
  | { kind: "deal_end" }
  | { kind: "game_end" }
);

export interface Line {
  number: number;
  kind: "chat" | "reaction" | "notice";
  person: number | null;
  name: string;
  text: string;
}

export interface TableMessage {
  type: "table";
  table: Table;
  you: You | null;
  events: Happening[];
  faces?: Record<string, Face>;
  sheet?: number[][];
  summary?: string | null;
}

export interface PicksMessage {
  type: "picks";
  waiting_for: number[];
  status: string;
  you?: You | null;
}

export interface TalkMessage {
  type: "talk";
  old: boolean;
  lines: Line[];
}

export interface LastTurn {
  rows: Row[];
  events: Happening[];
}

export interface Hint {
  move: Card;
  name: string;
  face: Face | null;
  take_chance: number | null;
  bulls: number | null;
  lead: number | null;
  chance_text: string | null;
  risk_text: string | null;
  bulls_text: string | null;
  marks: string[];
  reason: string;
}

export interface Advice {
  game: number;
  deal: number;
  turn: number;
  decision: Decision;
  hints: Hint[];
  quick: boolean;
  tracker: { cards: Card[]; places: ("out" | "held" | "hand" | "table" | "gone")[]; text: string };
}

export type Ok = { type: "ok" } & (
  | { of: "move"; counter: number }
  | ({ of: "advice" } & Advice)
  | { of: "last_turn"; turn: LastTurn | null }
  | { of: "seat_link"; person: number; link: string; qr: string[] }
  | { of: "ping" | "say" }
);

export interface Refusal {
  type: "error";
  code: string;
  text: string;
  of?: string;
  counter?: number;
}

export type Message = TableMessage | PicksMessage | TalkMessage | Ok | Refusal;

export interface Move {
  type: "move";
  seat: number;
  game: number;
  deal: number;
  turn: number;
  kind: Decision;
  value: Card;
  counter: number;
}

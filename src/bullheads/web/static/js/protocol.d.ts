// Written by tools/protocol_types.py from bullheads.screens.messages. See docs/protocol.md.

export type Card = number | string;

export interface Zone {
  kind: string;
  label: string;
  cards: Card[];
  hidden: number;
  free: number;
  seat: number | null;
  notes: string[];
  name: string;
}

export interface Choice {
  kind: string;
  value: number | string | null;
  on: number | string | null;
  label: string;
  preview: string | null;
  zone: number | null;
  takes: boolean;
  card: number | string | null;
}

export interface Trace {
  seat: number;
  card: Card;
  zone: number | null;
  takes: boolean;
}

export interface Scene {
  zones: Zone[];
}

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

export interface Seat {
  total: number;
  deal: number;
  share: number | null;
}

export interface Result {
  winners: number[];
  headline: string;
}

export interface Waiting {
  waiting_for: number[];
  status: string;
}

export interface Game {
  waiting_for: number[];
  status: string;
  number: number;
  deal: number;
  turn: number;
  progress: string;
  note: string | null;
  most_wins: boolean;
  decision: string | null;
  seats: Seat[];
  places: number[];
  result: Result | null;
  scene?: Scene;
}

export type Options = Record<string, number | boolean | null>;

export interface Settings {
  variant: string;
  options: Options;
  count_down: boolean;
  count_from: number | null;
  clock: number;
}

export interface OptionInForce {
  name: string;
  summary: string | null;
}

export interface Terms {
  title: string;
  theme: string;
  goal: string;
  in_force: OptionInForce[];
  most_players: number;
  usual_ending: string | null;
  settings: Settings;
}

export interface Level {
  name: string;
  title: string;
  difficulty: string;
}

export interface Clock {
  starts_in: number;
  ends_in: number;
}

export interface Table {
  title: string;
  theme: string;
  goal: string;
  in_force: OptionInForce[];
  most_players: number;
  usual_ending: string | null;
  settings: Settings;
  code: string;
  felt: string;
  host: number | null;
  locked: boolean;
  paused: boolean;
  coach: boolean;
  deserted: boolean;
  free_seats: number;
  can_start: boolean;
  obstacle: string | null;
  levels: Level[];
  players: Person[];
  watchers: Person[];
  clock: Clock | null;
  game: Game | null;
}

export interface Play {
  hand: Card[];
  pick: number | string | null;
  prompt: string | null;
  zones?: Zone[];
  moves?: Choice[];
}

export interface You {
  id: number;
  seat: number | null;
  counter: number;
  play: Play | null;
  watching: string | null;
}

export interface Happening {
  kind: string;
  seconds: number;
  seat?: number;
  card?: Card;
  text?: string;
  own_text?: string;
  routine?: boolean;
  traces?: Trace[];
  changed?: Record<string, Zone>;
}

export interface LastTurn {
  events: Happening[];
  scene?: Scene;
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
  waiting_for: number[];
  status: string;
  type: "picks";
  you?: You | null;
}

export interface Line {
  number: number;
  kind: "chat" | "reaction" | "notice";
  person: number | null;
  name: string;
  text: string;
}

export interface TalkMessage {
  type: "talk";
  old: boolean;
  lines: Line[];
}

export interface Hint {
  kind: string;
  move: Card;
  on: number | string | null;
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

export interface Tracker {
  cards: Card[];
  places: ("out" | "held" | "hand" | "table" | "gone")[];
  text: string;
}

export interface Advice {
  game: number;
  deal: number;
  turn: number;
  decision: string | null;
  hints: Hint[];
  quick: boolean;
  tracker: Tracker;
}

export interface AdviceAnswer {
  game: number;
  deal: number;
  turn: number;
  decision: string | null;
  hints: Hint[];
  quick: boolean;
  tracker: Tracker;
  type: "ok";
  of: "advice";
}

export interface LastTurnAnswer {
  type: "ok";
  of: "last_turn";
  turn: LastTurn | null;
}

export interface SeatLinkAnswer {
  type: "ok";
  of: "seat_link";
  person: number;
  link: string;
  qr: string[];
}

export interface Done {
  type: "ok";
  of: "move" | "ping" | "say" | "react" | "rename" | "configure" | "add_bot" | "remove" | "start" | "lobby" | "pause" | "stand_in" | "lock" | "coach" | "hand_over";
  counter?: number;
}

export type Ok = AdviceAnswer | LastTurnAnswer | SeatLinkAnswer | Done;

export interface Refusal {
  type: "error";
  code: string;
  text: string;
  of?: string;
  counter?: number;
}

export type Message = TableMessage | PicksMessage | TalkMessage | AdviceAnswer | LastTurnAnswer | SeatLinkAnswer | Done | Refusal;

export interface NextMove {
  kind: string;
  value?: Card;
  on?: number | string | null;
}

export interface MakeMove {
  seat: number;
  game: number;
  deal: number;
  turn: number;
  kind: string;
  counter: number;
  value?: Card;
  on?: number | string | null;
  then?: NextMove[];
}

// Written by tools/protocol_types.py from bullheads.games.eleven.messages. See docs/protocol.md.

import type * as table from "../../protocol.js";

export interface Pile {
  top: table.Card;
  size: number;
  fitting: string;
  rewarding: boolean;
  label: string;
}

export interface LastTurn extends table.LastTurn {
  piles: Pile[];
  events: Happening[];
}

export interface Game extends table.Game {
  piles: Pile[];
  draw: number;
  bull_cards: number;
  seats: Seat[];
}

export interface Holding {
  hand: number;
  bull_cards: number;
}

export interface Seat extends table.Seat {
  holding: Holding;
}

export interface Take {
  label: string;
  text: string;
}

export interface Allowed {
  most_cards: number;
  most_piles: number;
  begun: number[];
  piles: Pile[];
  takes: Take[];
}

export interface Preview {
  piles: number[];
  text: string;
}

export interface Play extends table.Play {
  fits: table.Card[][];
  previews: Record<string, Preview>;
  allowed: Allowed | null;
}

export interface PlayEvent {
  kind: "play";
  seat: number;
  card: table.Card;
  pile: number;
  after: Pile;
}

export interface TakeEvent {
  kind: "take";
  seat: number;
  card: table.Card;
  pile: number;
}

export interface DoneEvent {
  kind: "done";
  seat: number;
}

export type Happening = table.Happening & (PlayEvent | TakeEvent | DoneEvent);

// Written by tools/protocol_types.py from bullheads.games.rows.messages. See docs/protocol.md.

import type * as table from "../../protocol.js";

export interface Row {
  label: number;
  cards: table.Card[];
  bulls: number;
  free: number;
  end: string | null;
  bulls_text: string;
  free_text: string;
}

export interface Marker {
  row: number;
  rule: string;
}

export interface LastTurn extends table.LastTurn {
  rows: Row[];
  marker: Marker | null;
  events: Happening[];
}

export interface Draft {
  pool: table.Card[];
  picks: table.Card[][];
}

export interface Shown {
  seat: number;
  card: table.Card;
}

export interface Taken {
  seat: number;
  row: number;
  cards: table.Card[];
}

export interface Game extends table.Game {
  rows: Row[];
  marker: Marker | null;
  both_ends: boolean;
  draft: Draft | null;
  shown: Shown[];
  taken: Taken | null;
  seats: Seat[];
}

export interface Holding {
  own_row: table.Card[];
  pile: number;
  hand: number;
}

export interface Seat extends table.Seat {
  holding?: Holding;
}

export interface Preview {
  row: number | null;
  takes: boolean;
  text: string;
  first?: boolean;
}

export interface Offer {
  name: string;
  takes: boolean;
}

export interface Play extends table.Play {
  choices: table.Card[];
  previews: Record<string, Preview>;
  offers: Offer[];
}

export interface DraftEvent {
  seat: number;
  card: table.Card;
  kind: "draft";
}

export interface KeepEvent {
  seat: number;
  card: table.Card;
  kind: "keep";
}

export interface RevealEvent {
  kind: "reveal";
  cards: table.Card[];
}

export interface PlaceEvent {
  seat: number;
  card: table.Card;
  kind: "place";
  row: number;
  after: Row;
}

export interface TakeEvent {
  seat: number;
  row: number;
  cards: table.Card[];
  kind: "take";
  card: table.Card;
  after: Row;
}

export interface MarkerEvent {
  row: number;
  rule: string;
  kind: "marker";
}

export type Happening = table.Happening & (DraftEvent | RevealEvent | PlaceEvent | TakeEvent | KeepEvent | MarkerEvent);

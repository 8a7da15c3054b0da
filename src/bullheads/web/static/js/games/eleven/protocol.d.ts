// What games/eleven/felt.py adds to the table's messages.

import type * as table from "../../protocol.js";

export interface Pile {
  top: number;
  size: number;
  /** The cards that fit, such as "97–6". */
  fitting: string;
  /** Whether taking it earns a bull card. */
  rewarding: boolean;
  label: string;
}

export interface Middle {
  piles: Pile[];
  draw: number;
  bull_cards: number;
}

export interface Holding {
  hand: number;
  bull_cards: number;
}

export type Seat = table.Seat & { holding: Holding };
export type Game = table.Game & Middle & { seats: Seat[] };

/** What the turn that you owe may hold. */
export interface Allowed {
  /** A turn of this many cards ends by itself. A shorter one ends with `done`. */
  most_cards: number;
  /** How many piles may get cards, besides those in `begun`. */
  most_piles: number;
  /** The piles that you have played on in this turn, from another device or through a stand-in. */
  begun: number[];
  /** By pile. Empty once the turn has begun. */
  takes: { label: string; text: string }[];
}

export type Play = table.Play & {
  hand: number[];
  /** By pile: your cards that fit it, in the order in which they go on it. */
  fits: number[][];
  /** By card: the piles that it fits, nearest first. */
  previews: Record<string, { piles: number[]; text: string }>;
  allowed: Allowed | null;
};

interface Told {
  seat: number;
  seconds: number;
  text: string;
  own_text: string;
}

export type Played = Told & { kind: "play"; card: number; pile: number; after: Pile };
export type Took = Told & { kind: "take"; card: number; pile: number };

export interface LastTurn {
  piles: Pile[];
  events: (Played | Took)[];
}

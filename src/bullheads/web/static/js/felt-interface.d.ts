// What a game gives the table. A game whose felt is NAME has these files, which are found by that name:
//
//   static/js/games/NAME/index.js       its default export is a `Felt`
//   static/js/games/NAME/protocol.d.ts  the types of its messages, from tools/protocol_types.py
//   static/css/games/NAME.css           in force only while that game is on the table
//   templates/games/NAME/words.html     the texts of its scripts
//
// A felt reads `state`, sends moves with `move` from requests.js, and handles taps on its own elements.

import type { Child } from "./dom.js";
import type { Advice, Game, LastTurn, MakeMove, Seat, TableMessage } from "./protocol.js";

export interface Felt {
  /** What lies on the felt. */
  board: HTMLElement[];
  /** The buttons beside the prompt. */
  controls: HTMLElement[];
  /** Whether scores change during a deal. If so, they are shown and spoken as they do. */
  runningScores: boolean;

  /** Draw the board, the hand and the controls. */
  paint(): void;
  /** What a seat has besides its score. */
  holding?(seat: Seat): Child;
  /** The look back at the last turn. */
  lastTurn(turn: LastTurn | null): HTMLElement[];
  /** The kinds of event that the story of the turns leaves out. */
  untold?: string[];
  /** A table to go under the score sheet. */
  holdings?(): Child;
  /** Whether a seat has made a secret move, and waits for the others. */
  isReady?(seat: number): boolean;

  /** What to say in place of the server's prompt, while a move is being chosen or sent. */
  prompt(): string | null;
  /** What the laid moves would do, where the felt shows that apart from the prompt. It is spoken before that. */
  preview?(): string | null;
  /** Whether the move that you owe needs the prompt to stand out, if not every move does. */
  isUrgent?(): boolean;
  /** What you can do just now, and where a keyboard starts on it. A null target leaves the focus alone. */
  task(): { name: string; target: HTMLElement | null } | null;

  /**
   * By kind of event: change the game on the page by that event, in `beat`s from effects.js.
   * Any other event is shown by its sentence and one glide to the new state, and holds nobody up.
   */
  scenes: Record<string, (event: never, after: TableMessage) => Promise<void>>;
  /** In place of the scenes of your own laid moves, which are on the page already, once they have been made. */
  settled?(events: never[]): Promise<void>;
  /** The state has been replaced, and is about to be painted. `old` is the game that was on the page. */
  arrived?(old: Game | null): void;
  /** Whether play goes round the table anew with this message. A page that is rounds behind skips ahead. */
  opensRound?(message: TableMessage): boolean;

  /** Names the decision that the coach should be asked about, within the turn. Null if there is none. */
  question(): string | null;
  /** Whether advice about this turn is about that decision, where a turn can hold several. */
  isAnswer?(advice: Advice): boolean;
  /** What to say about a move that was refused as late, or agreed to, if it calls for more than the usual. */
  lateness?(move: MakeMove, agreed: boolean): string | null;
}

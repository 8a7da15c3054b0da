// The bar, and which parts of the page show. A part with `data-when="a b"` shows while both a and b hold.

import { deadlineInWords } from "./clock.js";
import { byId, html, redraw, setText } from "./dom.js";
import { laidMoves } from "./layout.js";
import { isStoodIn, state, tv } from "./state.js";
import { word } from "./words.js";

const parts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-when]"));
const guideLinks = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".to-guide"));

export function paintStage() {
  const { table, you } = state;
  if (!table) return;
  const { game } = table;
  const [host, seated] = [you !== null && you.id === table.host, you?.seat != null];
  const playing = game !== null && !game.result;
  const stoodIn = isStoodIn();
  const choosing = state.selected !== null || laidMoves().length > 0;
  /** @type {Record<string, unknown>} */
  const holds = {
    lobby: !game,
    game,
    playing,
    running: playing && !table.paused,
    paused: table.paused,
    slow: table.slow,
    live: !table.slow,
    deserted: table.deserted,
    between: state.betweenDeals,
    scored: state.sheet.length,
    over: game?.result,
    joined: you,
    company: !table.solo,
    stranger: !you && !tv,
    host,
    guest: !host,
    barring: you?.barred,
    seated,
    "coach-offered": table.coach || (host && table.players.every(({ bot, id }) => bot || id === you?.id)),
    optioned: table.in_force.length,
    "may-pause": host || seated,
    "stood-in": playing && stoodIn && !choosing,
    "playing-myself": playing && seated && (!stoodIn || choosing),
  };
  for (const part of parts) part.hidden = !part.dataset.when?.split(" ").every((fact) => holds[fact]);
  setText(byId("title"), table.title);
  const progress = game?.progress ?? word("lobby");
  redraw(byId("progress"), [progress, table.coach], () => [
    progress,
    table.coach && html("span", { id: "coach-is-on" }, ` · ${word("coachOn")}`),
  ]);
  byId("game").classList.toggle("collecting", Boolean(game?.most_wins));
  paintTerms(table);
}

/** @param {import("./protocol.js").Table} table */
function paintTerms({ theme, title, goal, aim, in_force, slow, settings }) {
  const root = document.documentElement;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  for (const link of guideLinks) link.hash = settings.variant;
  setText(byId("goal"), goal);
  setText(byId("aim"), aim);
  setText(byId("terms-title"), title);
  setText(byId("terms-goal"), goal);
  setText(byId("terms-slow"), slow ? word("slowSet", { time: slow }) : "");
  setText(byId("terms-deadline"), deadlineInWords());
  for (const list of document.querySelectorAll(".in-force")) {
    redraw(list, in_force, () =>
      in_force.map(({ name, summary }) => html("li", {}, name, summary && html("small", {}, summary))),
    );
  }
}

// The score track. The players' list has the same figures, so a screen reader passes over it.

import { html, keyed, redraw } from "../../dom.js";
import { faceAt } from "../../pieces.js";
import { state } from "../../state.js";
import { game } from "./state.js";

const MOST_PAWNS = 4; // more would hide each other, so they get a bar each

export const track = html("div", { id: "track", "aria-hidden": "true" });

export function paintTrack() {
  const { seats, track: course } = game();
  const marks = [...course.marks, { points: course.end, reached: false }];
  const keys = [...marks.map(({ points }) => `mark ${points}`), ...seats.keys()];
  const nodes = keyed(track, keys, () => html("span"));
  /** @param {HTMLElement} node @param {number} points */
  const put = (node, points) => node.style.setProperty("--share", String(Math.min(points / course.end, 1)));
  track.style.setProperty("--seats", String(seats.length));
  const bars = seats.length > MOST_PAWNS;
  track.classList.toggle("bars", bars);
  marks.forEach(({ points, reached }, index) => {
    nodes[index].className = `mark ${reached ? "reached" : ""} ${points === course.end ? "end" : ""}`;
    redraw(nodes[index], points, () => [String(points)]);
    put(nodes[index], points);
  });
  nodes.slice(marks.length).forEach((node, seat) => {
    const { name, avatar } = state.table?.players[seat] ?? {};
    node.className = seat === state.you?.seat ? "runner own" : "runner";
    node.dataset.seat = String(seat);
    node.style.setProperty("--line", String(seat));
    redraw(node, [name, avatar, bars], () => [html("b", {}, !bars && faceAt(seat))]);
    put(node, seats[seat].deal);
  });
}

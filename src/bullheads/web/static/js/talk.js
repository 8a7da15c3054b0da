// Table talk: chat, reactions and the table's notices.

import { confirmFirst } from "./dialogs.js";
import { byId, html, icon, onClick } from "./dom.js";
import { ask, latest } from "./requests.js";
import { sound } from "./sounds.js";
import { seatOf, state } from "./state.js";
import { toast } from "./toast.js";
import { isolated, word } from "./words.js";

/** @import { TalkLine, TalkMessage } from "./protocol.js" */

const KEPT = 150;
const REACTION_MS = 2500;
const [panel, toggle, box] = [byId("talk"), byId("open-talk"), byId("message", HTMLInputElement)];
/** @type {number | null} The number of the latest line, once the first have come. */
let heard = null;
let sending = "";

/** @param {boolean} open */
function setOpen(open) {
  if (open === panel.classList.contains("open")) return;
  panel.classList.toggle("open", open);
  toggle.setAttribute("aria-expanded", String(open));
  toggle.classList.remove("unread");
  (open ? byId("close-talk") : toggle).focus();
  byId("lines-box").scrollTop = byId("lines-box").scrollHeight;
}

onClick("#open-talk", () => setOpen(!panel.classList.contains("open")));
onClick("#close-talk", () => setOpen(false));
panel.addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false));

onClick("[data-react]", (button) => {
  ask({ type: "react", emoji: button.dataset.react });
  setOpen(false);
});

onClick("[data-delete]", ({ dataset: { delete: person, name = "" } }) =>
  confirmFirst(word("deleteAsk", { name }), word("deleteMessages", { name }), () =>
    ask({ type: "delete_messages", person: Number(person) }),
  ),
);

byId("say").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!box.value.trim() || !ask({ type: "say", text: box.value })) return;
  sending = box.value;
  box.value = "";
});

let stage = "";

/** The drawer covers the hand and the result, so it closes when a game starts or ends, unless in use. */
export function paintTalk() {
  const now = `${state.table?.game?.number} ${Boolean(state.table?.game?.result)}`;
  if (now !== stage && !box.value) setOpen(false);
  stage = now;
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll("[data-delete]"))) {
    button.hidden = !mayDelete(Number(button.dataset.delete));
  }
  const everyone = [...(state.table?.players ?? []), ...(state.table?.watchers ?? [])];
  const company = everyone.some(({ id, bot }) => !bot && id !== state.you?.id);
  panel.classList.toggle("idle", Boolean(state.table?.game) && !company);
}

/** @param {number | null} person */
const mayDelete = (person) => state.you?.id === state.table?.host && person !== state.you?.id;

/** @param {TalkLine} line */
function deleteButton({ person, name }) {
  const marks = {
    "data-delete": person ?? "",
    "data-name": name,
    "aria-label": word("deleteMessages", { name }),
  };
  const button = html("button", { type: "button", ...marks }, icon("close"));
  button.hidden = !mayDelete(person);
  return button;
}

/** Put a refused message back, so that nobody has to type it twice. */
export function unsay() {
  box.value ||= sending;
}

/** @param {HTMLElement} line */
function add(line) {
  const [lines, scroller] = [byId("lines"), byId("lines-box")];
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  lines.append(line);
  if (lines.children.length > KEPT) lines.firstElementChild?.remove();
  if (atEnd) scroller.scrollTop = scroller.scrollHeight;
}

/** @param {TalkMessage} message @param {boolean} stale */
export function hear({ lines, old }, stale) {
  const fresh = lines.filter(({ number }) => heard === null || number > heard);
  // After a gap, the latest notice is what explains the table as it now is.
  const missed = heard === null ? null : fresh.filter(({ kind }) => kind === "notice").at(-1);
  heard = fresh.at(-1)?.number ?? heard ?? -1;
  for (const line of fresh) {
    const speaker = line.name && html("b", {}, html("bdi", {}, line.name), " ");
    const said = speaker ? [speaker, html("bdi", {}, line.text)] : [line.text];
    for (const old of panel.querySelectorAll(`li[data-by="${line.deletes}"]`)) old.remove();
    const marks = { class: line.kind, "data-by": line.person ?? "" };
    add(html("li", marks, line.kind === "chat" && deleteButton(line), ...said));
    if (line.kind === "chat" && line.person !== latest.ownId) markUnread();
    if ((!old && !stale) || line === missed) notice(line);
  }
}

/** The number of the latest line, once the first have come. */
export function lastHeard() {
  return heard;
}

export function markUnread() {
  if (!panel.offsetWidth) toggle.classList.add("unread");
}

/** @param {TalkLine} line */
function notice({ kind, person, name, text }) {
  const seat = state.table?.game && byId("seats").children[seatOf(person)];
  if (kind === "reaction" && seat) {
    const { right, top } = seat.getBoundingClientRect();
    const pop = html("span", { class: "pop", "aria-hidden": "true" }, text);
    pop.style.cssText = `left: ${right}px; top: ${top}px`;
    document.body.append(pop);
    setTimeout(() => pop.remove(), REACTION_MS);
  } else if (person !== latest.ownId) {
    toast(name ? `${isolated(name)}: ${isolated(text)}` : text);
    if (kind === "chat") sound("select");
  }
}

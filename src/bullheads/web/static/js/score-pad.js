// A score pad for real cards. It lives in this browser until it is counted into a club.
// It adds up, and the server says who is ahead and whether the game is over.

import { byId, html, onClick, redraw, setText, setValue } from "./dom.js";
import { latestAnswer } from "./latest-answer.js";
import { nameFields } from "./pad-names.js";
import { sendGame } from "./pad-sending.js";
import { figure, word } from "./words.js";

/** @typedef {{ kind: string, limit: string }} Ending An empty `limit` stands for the game's usual one. */
/** @typedef {{ ahead: number[], over: boolean, usual_limit: number | null, problem: string }} Verdict */

const form = byId("pad", HTMLFormElement);
const variant = byId("variant", HTMLSelectElement);
const kinds = byId("ending", HTMLSelectElement);
const limit = byId("limit", HTMLInputElement);
const MOST_POINTS = Number(form.dataset.most);
const KEY = "bullheads pad";
const IN_ONE_LINE = 5; // players, on a phone
/** A game that is being corrected. It has one line, of totals, and is not kept in this browser. */
const counted = JSON.parse(byId("counted").textContent ?? "null");

/** @param {string} game @param {string[]} names @param {Ending} [ending] */
function blank(game, names, ending) {
  const digits = [...crypto.getRandomValues(new Uint8Array(6))].map((byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  return { sheet: digits.join(""), variant: game, ending, names, deals: [names.map(() => "")] };
}

/** @type {ReturnType<typeof blank>} */
let pad = counted ?? blank(variant.value, ["", "", "", ""]);
try {
  if (!counted) pad = JSON.parse(localStorage.getItem(KEY) ?? "null") ?? pad;
} catch {
  // Storage can be switched off, and then the pad lasts as long as the page.
}

function store() {
  try {
    if (!counted) localStorage.setItem(KEY, JSON.stringify(pad));
  } catch {
    // As above.
  }
}

const game = () => variant.selectedOptions[0].dataset;
const pointsIn = (/** @type {string} */ text) => Number(text.replace("−", "-"));
const isScore = (/** @type {string} */ text) =>
  /^[-−]?\d+$/.test(text.trim()) && Math.abs(pointsIn(text)) <= MOST_POINTS;
const isBlank = (/** @type {string} */ text) => /^[-−]?$/.test(text.trim());
const played = () => pad.deals.filter((deal) => deal.some((text) => text.trim()));
const totals = () =>
  pad.names.map((_, seat) =>
    pad.deals.reduce((sum, deal) => sum + (isScore(deal[seat]) ? pointsIn(deal[seat]) : 0), 0),
  );
const nameOf = (/** @type {number} */ seat) => pad.names[seat].trim() || word("player", { seat: seat + 1 });
const shortName = (/** @type {number} */ seat) => pad.names[seat].trim() || `#${seat + 1}`;

/** @param {number} deal */
function dealLine(deal) {
  const box = (/** @type {number} */ seat) =>
    html("input", {
      type: "text",
      inputmode: "numeric",
      "data-deal": deal,
      "data-seat": seat,
      value: pad.deals[deal][seat],
    });
  const cells = pad.names.map((_, seat) => html("td", {}, box(seat)));
  const minus = html(
    "button",
    { type: "button", class: "minus", tabindex: -1, "aria-label": word("minus") },
    "±",
  );
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, html("span", {}, counted ? word("total") : String(deal + 1)), minus),
    ...cells,
  );
}

// A phone's keypad has no minus key. This button takes no focus, so the keypad stays open.
byId("deals").addEventListener("mousedown", (event) => {
  if (event.target instanceof HTMLButtonElement) event.preventDefault();
});

onClick(".minus", () => {
  const box = document.activeElement;
  if (!(box instanceof HTMLInputElement)) return;
  const text = box.value.trim();
  box.value = /^[-−]/.test(text) ? text.slice(1) : `−${text}`;
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

function draw() {
  variant.value = pad.variant;
  byId("names").replaceChildren(...nameFields(pad.names, form));
  byId("sheet").classList.toggle("crowded", pad.names.length > IN_ONE_LINE);
  byId("sheet").style.setProperty("--across", String(Math.ceil(pad.names.length / 2)));
  byId("deals").replaceChildren(...pad.deals.map((_, deal) => dealLine(deal)));
  update();
}

/** All that follows from what is typed. It leaves the boxes alone, as one has the focus. */
function update() {
  if (!counted && pad.deals.length === played().length) {
    pad.deals.push(pad.names.map(() => ""));
    byId("deals").append(dealLine(pad.deals.length - 1));
  }
  for (const box of byId("deals").querySelectorAll("input")) {
    const [seat, deal] = [Number(box.dataset.seat), Number(box.dataset.deal)];
    const facts = { name: nameOf(seat), deal: deal + 1 };
    box.parentElement?.setAttribute("data-name", shortName(seat));
    box.classList.toggle("missing", played().includes(pad.deals[deal]) && isBlank(box.value));
    box.setAttribute("aria-label", word("score", facts));
    box.setAttribute("aria-invalid", String(!isBlank(box.value) && !isScore(box.value)));
  }
  showGap();
  document.getElementById("advice")?.toggleAttribute("hidden", !("advised" in game()));
  setText(byId("prompt"), game().prompt ?? "");
  showEnding();
  const heads = pad.names.map((_, seat) =>
    html("th", { scope: "col", "data-seat": seat }, html("bdi", {}, nameOf(seat))),
  );
  byId("heads").replaceChildren(counted ? html("td") : html("th", { scope: "col" }, word("deal")), ...heads);
  const marked = [...byId("totals").querySelectorAll("td")].map((cell) => cell.className);
  // The marks stay until the answer comes, or they would blink with every key.
  const shown = totals().map(figure);
  const cells = shown.map((sum, seat) =>
    html("td", { class: marked[seat] ?? "", "data-name": shortName(seat) }, sum),
  );
  byId("totals").replaceChildren(html("th", { scope: "row" }, word("total")), ...cells);
  byId("add-player", HTMLButtonElement).disabled = pad.names.length >= Number(game().most);
  byId("drop-player", HTMLButtonElement).disabled = pad.names.length <= Number(game().fewest);
  store();
  askVerdict();
}

function showGap() {
  const box = byId("deals").querySelector("input.missing");
  const [seat, deal] = ["data-seat", "data-deal"].map((name) => Number(box?.getAttribute(name)));
  setText(byId("gap"), box ? word("gap", { name: nameOf(seat), deal: deal + 1 }) : "");
}

function showEnding() {
  const offered = byId(`endings-${pad.variant}`, HTMLTemplateElement);
  redraw(kinds, pad.variant, () => [offered.content.cloneNode(true)]);
  setValue(kinds, pad.ending?.kind ?? kinds.options[0]?.value ?? "");
  const [kind] = kinds.selectedOptions;
  kinds.hidden = !kind;
  limit.hidden = !kind?.dataset.most;
  limit.max = kind?.dataset.most ?? "";
  limit.setAttribute("aria-label", kind?.text ?? "");
}

const ask = latestAnswer(showVerdict, () =>
  showVerdict({ ahead: [], over: false, usual_limit: null, problem: word("noAnswer") }),
);

function askVerdict() {
  const ending = { ending: kinds.value, limit: pad.ending?.limit ?? "" };
  const query = new URLSearchParams({ variant: pad.variant, deals: String(played().length), ...ending });
  for (const total of totals()) query.append("total", String(total));
  return ask(`${form.dataset.root}score-pad/verdict`, query);
}

/** @param {Verdict} verdict */
function showVerdict({ ahead, over, usual_limit, problem }) {
  for (const [seat, cell] of byId("totals").querySelectorAll("td").entries())
    cell.classList.toggle("ahead", ahead.includes(seat));
  const names = ahead.map(nameOf).join(", ");
  setText(byId("outcome"), over && !counted && !unfit() ? word("won", { names }) : "");
  setText(byId("rules-problem"), problem);
  limit.placeholder = String(usual_limit ?? "");
  if (limit !== document.activeElement) setValue(limit, pad.ending?.limit || limit.placeholder);
}

/** Why the scores cannot be added up yet, if so. */
function unfit() {
  if (!played().length) return word("noScores");
  const deal = pad.deals.findIndex((scores) => played().includes(scores) && !scores.every(isScore));
  if (deal < 0) return "";
  const name = nameOf(pad.deals[deal].findIndex((text) => !isScore(text)));
  return word("badScore", { name, deal: deal + 1, most: MOST_POINTS });
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.seat) {
    const { deal, seat } = target.dataset;
    (deal ? pad.deals[Number(deal)] : pad.names)[Number(seat)] = target.value;
  }
  pad.variant = variant.value;
  if (target === variant) pad.ending = undefined;
  if (target === kinds) pad.ending = { kind: kinds.value, limit: "" };
  if (target === limit) pad.ending = { kind: kinds.value, limit: limit.value };
  setText(byId("problem"), "");
  update();
});

onClick("#add-player", () => {
  for (const list of [pad.names, ...pad.deals]) list.push("");
  draw();
});

onClick("#drop-player", () => {
  const name = nameOf(pad.names.length - 1);
  if (pad.deals.some((deal) => deal.at(-1)) && !confirm(word("dropAsk", { name }))) return;
  for (const list of [pad.names, ...pad.deals]) list.pop();
  draw();
});

onClick("#new-game", () => {
  if (played().length && !confirm(word("clearAsk"))) return;
  pad = blank(pad.variant, pad.names, pad.ending);
  draw();
});

// Another tab has changed the pad.
addEventListener("storage", ({ key, newValue }) => {
  if (counted || key !== KEY || !newValue) return;
  pad = JSON.parse(newValue);
  draw();
});

form.addEventListener("submit", (event) => event.preventDefault());

/** Gives the reason if the game was not counted. @param {string} club */
async function count(club) {
  if (pad.names.some((name) => !name.trim())) return word("noName");
  if (unfit()) return unfit();
  if (!(await askVerdict())) return word("notSent");
  const refusal = byId("rules-problem").textContent;
  if (refusal) return refusal;
  if (!counted && !byId("outcome").textContent && !confirm(word("earlyAsk"))) return "";
  const body = new URLSearchParams({ sheet: pad.sheet, variant: pad.variant });
  for (const name of pad.names) body.append("name", name);
  for (const total of totals()) body.append("total", String(total));
  const reason = await sendGame(`${club}/score-pad`, body, Boolean(counted));
  if (reason !== null) return reason;
  if (!counted) pad = blank(pad.variant, pad.names, pad.ending);
  draw();
  location.assign(`${club}#games`);
  return "";
}

onClick("[data-club]", async (button) => {
  button.setAttribute("aria-disabled", "true");
  try {
    setText(byId("problem"), await count(button.dataset.club ?? ""));
  } finally {
    button.removeAttribute("aria-disabled");
  }
});

draw();

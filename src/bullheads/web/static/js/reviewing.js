// Shows how far a review has come, and then the review.

import { byId } from "./dom.js";

const bar = byId("progress", HTMLProgressElement);

async function look() {
  const answer = await fetch("review.json").catch(() => null);
  if (answer && answer.status !== 202) return location.reload();
  const { done, turns } = (await answer?.json()) ?? {};
  if (turns) Object.assign(bar, { max: turns, value: done });
  setTimeout(look, 300);
}

look();

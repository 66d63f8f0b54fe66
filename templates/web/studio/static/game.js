// The present game as the server understands it, for the screens that use it but do not edit it.

import { $$, html, problemBox } from "./dom.js";
import { Lane } from "./server.js";
import * as store from "./store.js";

/** Gives `{value}` or `{problem}` once the draft has every edit, or nothing if overtaken. */
export async function currentGame(lane = new Lane()) {
  const { revision } = store;
  let game;
  const newest = await lane.stream("/api/preview", store.posted(), (part) => {
    store.settle(revision, part);
    if (part.part !== "draft") game = part;
  });
  if (!newest || revision !== store.revision) return null;
  for (const title of $$("[data-title]")) title.textContent = game.value?.title ?? "this game";
  return game;
}

export const mendInDesign = (problem) =>
  problemBox(problem, "", " ", html("a", { href: "#design" }, "Go to Design"));

// The projector screen, which shows one race or many.

import { $, fill, problemBox, tabs } from "./dom.js";
import * as experiment from "./experiment.js";
import { currentGame, mendInDesign } from "./game.js";
import * as race from "./race.js";
import { Lane } from "./server.js";

const screen = $("#screen-projector");
const lane = new Lane();
const modes = { "tab-play": race, "tab-many": experiment };
let mode = "tab-play";
let game = null;

function showProblem(content) {
  fill($("#projector-problem"), content);
  screen.classList.toggle("broken", Boolean(content));
}

const pick = tabs($("#modes"), (id) => {
  modes[mode].pause();
  mode = id;
  if (!game) return;
  showProblem(game.problem && mendInDesign(game.problem));
  $("#projector-title").textContent = game.value?.title ?? "Projector";
  if (game.value)
    modes[mode].show(game.value, (problem) => showProblem(problem && problemBox(problem)));
});

export async function show() {
  game = await currentGame(lane);
  pick(mode);
}

export function hide() {
  lane.cancel();
  modes[mode].pause();
}

$("#full-screen").hidden = !document.fullscreenEnabled;
$("#full-screen").onclick = () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else screen.requestFullscreen();
  $(".stage:not([hidden]) .primary", screen)?.focus();
};

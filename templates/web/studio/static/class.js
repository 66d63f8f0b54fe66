// The class set screen. The names are held only here, and go when the page does.

import {
  $,
  $$,
  counted,
  fill,
  html,
  notes,
  onChoose,
  onDrop,
  problemBox,
  switcher,
} from "./dom.js";
import { currentGame, mendInDesign } from "./game.js";
import { pager, showPicture } from "./pages.js";
import { printing } from "./printing.js";
import { download, Lane, problemIn, uploaded } from "./server.js";
import * as store from "./store.js";

const lane = new Lane();
const picker = $("#class-file");
const view = { stem: "worksheets", page: 1, seed: null };
const showPager = pager($("#class-pager"), (page) => look({ page }));
let file = null;
let pupils = [];
// By name, so that they stay with their pupils while the list is being corrected.
const chosenTiers = new Map();

/** Two pupils may have one name. */
function keyOf(place) {
  const { name } = pupils[place];
  return `${pupils.slice(0, place).filter((other) => other.name === name).length} ${name}`;
}

function order() {
  const tiers = pupils.map((_, place) => [place, chosenTiers.get(keyOf(place))]);
  return {
    ...store.posted(),
    ...view,
    printing,
    names: file ? { file } : { text: $("#names").value },
    tiers: Object.fromEntries(tiers.filter(([, tier]) => tier)),
    age: Number($("#age").value),
    tier: $("#tier").value,
    copies: Math.trunc($("#copies").value) || 1,
  };
}

function look(changes) {
  Object.assign(view, changes);
  refresh();
}

function pupilRow({ name, tier }, place) {
  const onchange = ({ target }) => {
    chosenTiers.set(keyOf(place), target.value);
    refresh();
  };
  const choices = $$("#tier option").map((option) => option.cloneNode(true));
  const select = html("select", { "aria-label": `Tier for ${name}`, onchange }, choices);
  select.value = chosenTiers.get(keyOf(place)) ?? tier ?? $("#tier").value;
  return html("li", {}, html("bdi", {}, name), select);
}

function showNames({ value, problem }) {
  const read = value?.pupils ?? [];
  const changed = JSON.stringify(read) !== JSON.stringify(pupils);
  pupils = read;
  fill(
    $("#names-problem"),
    problem && problemBox(problem, problem.line ? `Line ${problem.line}: ` : ""),
  );
  fill($("#names-notes"), notes(value?.notes ?? []));
  $("#pupils-box").hidden = !value;
  $("#copies").parentElement.classList.toggle("unneeded", Boolean(value));
  if (changed) fill($("#pupils"), pupils.map(pupilRow));
  const tiers = $$("#pupils select").map((select) => select.value);
  const split = $$("#tier option")
    .map(({ value: tier }) => `${tiers.filter((each) => each === tier).length} ${tier}`)
    .filter((words) => !words.startsWith("0"));
  fill(
    $("#pupil-count"),
    counted(pupils.length, "pupil"),
    " ",
    html("small", {}, split.join(" · ")),
  );
  // The tiers were sent by place in the list as it used to be.
  if (changed && value && chosenTiers.size) refresh();
}

function showSet({ value, problem }) {
  fill($("#class-problem"), problem && problemBox(problem));
  fill($("#set-notes"), notes(value?.notes ?? []));
  if (problem) return;
  switcher($("#set-tabs"), value.stems, view.stem, (stem) => look({ stem, page: 1 }));
  showPicture($("#class-page img"), value.picture);
  showPager(value.picture);
}

function settle(problem) {
  $("#screen-class").classList.toggle("broken", Boolean(problem));
  for (const button of $$("[data-stem]")) button.disabled = Boolean(problem);
  $("#class-page").ariaBusy = null;
}

function refresh() {
  $("#paste").hidden = Boolean(file);
  $("#class-file-name").hidden = !file;
  $("#class-file-name").textContent = file?.name ?? "";
  $("#clear-class").hidden = !file && !$("#names").value;
  $("#class-formats").hidden = !$("#clear-class").hidden;
  $("#class-page").ariaBusy = "true";
  lane.stream("/api/class", order(), (part) => {
    if (part.problem || part.part !== "names") settle(part.problem);
    (part.part === "names" ? showNames : showSet)(part);
  });
}

async function take(dropped) {
  try {
    file = await uploaded(dropped, picker.dataset.most);
    chosenTiers.clear();
    look({ page: 1 });
  } catch (error) {
    fill($("#names-problem"), problemBox(problemIn(error)));
  }
}

export async function show() {
  const game = await currentGame(lane);
  if (game?.problem) {
    fill($("#class-problem"), mendInDesign(game.problem));
    settle(game.problem);
  } else if (game) {
    const { age, tier } = { ...game.value.worksheets, ...store.recall("class") };
    $("#age").value = age ?? $("#age").value;
    $("#tier").value = tier;
    refresh();
  }
}

export function hide() {
  lane.cancel();
  $("#class-page img").hidden = true;
}

for (const select of $$("#age, #tier")) {
  select.onchange = () => {
    store.remember("class", { ...store.recall("class"), [select.id]: select.value });
    fill($("#pupils"), pupils.map(pupilRow));
    look({ page: 1 });
  };
}
$("#names").oninput = $("#copies").oninput = refresh;
$("#reshuffle").onclick = () => look({ seed: crypto.getRandomValues(new Uint32Array(1))[0] });
$("#choose-class").onclick = () => picker.click();
$("#clear-class").onclick = () => {
  file = null;
  $("#names").value = "";
  chosenTiers.clear();
  look({ page: 1 });
  $("#names").focus();
};
for (const button of $$("[data-stem]")) {
  button.onclick = () =>
    download(button, "/api/class-set", { ...order(), stem: button.dataset.stem || null });
}
onChoose(picker, take);
onDrop($("#screen-class"), take);

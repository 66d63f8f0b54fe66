// Grows a histogram of races that the server plays, against the exact chances.

import { $, $$, counted, fill, html } from "./dom.js";
import { histogram } from "./histogram.js";
import { Lane } from "./server.js";
import * as store from "./store.js";

const FRAMES = 40;
const FRAME_MS = 45;

const lane = new Lane();
const plot = $("#growing");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let revision, report, exact, counts, races, turns, timer;
let waiting = [];
let asking = Promise.resolve();

function draw() {
  const { clientWidth: width, clientHeight: height } = plot;
  if (!exact || !width) return;
  const labels = exact.bars.map((bar) => bar.label);
  const tallied = labels.map((label, n) => `${label}, ${counted(counts[n], "race")}`).join("; ");
  const series = {
    labels,
    counts,
    bars: counts.map((count) => count / (races || 1)),
    curve: exact.bars.map((bar) => bar.chance),
  };
  const type = Math.max(14, Math.min(width / 52, height / 24));
  fill(
    plot,
    histogram({ ...series, width, height, type, description: `${exact.title}: ${tallied}` }),
  );
  const figures = {
    "Races run": races.toLocaleString("en"),
    "Our mean": races ? (turns / races).toFixed(2) : "–",
    "Exact mean": exact.mean.toFixed(2),
  };
  fill(
    $("#tally"),
    Object.entries(figures).map(([label, value]) =>
      html("div", {}, html("dt", {}, label), html("dd", {}, value)),
    ),
  );
}

function grow(atOnce) {
  clearTimeout(timer);
  for (const run of waiting.splice(0, atOnce)) {
    counts[run.bar] += 1;
    races += 1;
    turns += run.turns;
  }
  draw();
  if (waiting.length) timer = setTimeout(grow, FRAME_MS, atOnce);
}

async function run(number) {
  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  const answer = await lane.json("/api/races", { ...store.posted(), seed, races: number });
  if (!answer) return;
  report(answer.problem);
  if (answer.problem) return;
  if (!exact) [exact, counts, races, turns] = [answer.value, answer.value.bars.map(() => 0), 0, 0];
  const lengths = answer.value.runs.map((each) => each.turns);
  $("#measure").textContent = exact.title;
  $("#latest").textContent = number
    ? told(lengths)
    : "How many turns will a race take? Make a guess, then run one.";
  waiting.push(...answer.value.runs);
  grow(calm.matches ? waiting.length : Math.ceil(waiting.length / FRAMES));
}

function told(lengths) {
  if (lengths.length === 1) return `That race took ${counted(lengths[0], "turn")}.`;
  if (lengths.length <= 10)
    return `Those races took ${new Intl.ListFormat("en-GB").format(lengths.map(String))} turns.`;
  return `The quickest of those took ${counted(Math.min(...lengths), "turn")}, and the slowest ${Math.max(...lengths)}.`;
}

function restart() {
  [exact, waiting] = [null, []];
  asking = run(0);
}

export const pause = () => grow(waiting.length);

export function show(_, onProblem) {
  report = onProblem;
  if (revision !== store.revision || !exact) restart();
  revision = store.revision;
}

// Presses queue up, as each one's races must be counted.
for (const button of $$("[data-races]")) {
  button.onclick = () => (asking = asking.then(() => run(Number(button.dataset.races))));
}
$("#clear-races").onclick = restart;
new ResizeObserver(draw).observe(plot);

// The game being edited, and its history. Pupils' names never come here.
//
// Everything is written to the tab's own storage, which survives a reload and keeps two tabs
// apart, and to the browser's, from which a new tab starts.

import { toast } from "./dom.js";

const PREFIX = "dicepress/";
const MOST_UNDOS = 30;
const HISTORY_LETTERS = 300_000; // a browser gives room for about five million in all

export function recall(key) {
  return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key));
}

export function remember(key, value) {
  try {
    for (const storage of [sessionStorage, localStorage]) {
      storage.setItem(PREFIX + key, JSON.stringify(value));
    }
  } catch {
    toast({ cause: "This browser has no room to keep your changes.", remedy: "Use Save." });
  }
}

export const keptDraft = (name) => recall(`draft/${name}`);
export const keptNames = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(`${PREFIX}draft/`))
    .map((key) => key.slice(`${PREFIX}draft/`.length))
    .sort();

// `edits` holds the form's changes that the server has yet to write into `text`.
export let draft = keptDraft(recall("current"));
export let revision = 0;
let source = null;
let playable = true;
const listeners = [];

export const onChange = (listener) => listeners.push(listener);
export const isEdited = (kept) =>
  kept.text !== kept.original.text || Object.keys(kept.edits).length > 0;

/** How a state of the draft is sent to the server. */
export const posted = (state = draft) => ({
  draft: { name: draft.name, text: state.text, variants: state.variants },
  edits: state.edits,
});

/** The last playable state before the present change. */
export const before = () => draft.history.findLast((state) => state.playable);

function keep() {
  remember(`draft/${draft.name}`, draft);
  remember("current", draft.name);
}

function announce(origin) {
  revision += 1;
  keep();
  for (const listener of listeners) listener(origin);
}

function checkpoint() {
  const { text, variants, edits } = structuredClone(draft);
  const room = Math.min(MOST_UNDOS, Math.ceil(HISTORY_LETTERS / text.length));
  draft.history = [...draft.history, { text, variants, edits, playable }].slice(-room);
}

/** Changes in a row from one `control` count as one, to undo and to compare with. */
export function change(origin, control, changes) {
  if (control === null || control !== source) checkpoint();
  source = control;
  Object.assign(draft, changes);
  announce(origin);
}

export const endChange = () => (source = null);

export function undo() {
  const { text, variants, edits } = draft.history.pop();
  Object.assign(draft, { text, variants, edits });
  endChange();
  announce("history");
}

export const reset = () => change("history", null, { ...draft.original, edits: {} });

/** A shipped game carries on from any earlier changes. A file replaces them, which can be undone. */
export function start({ name, text, variants }, replacing = false) {
  const kept = keptDraft(name);
  const original = { text, variants };
  draft = kept ?? { name, text, variants, edits: {}, history: [], original };
  if (kept && (replacing || !isEdited(kept))) {
    if (kept.text !== text) checkpoint();
    Object.assign(draft, { text, original, edits: {} });
  }
  endChange();
  announce("start");
}

/** Takes what the server made of a revision, unless there has been another since. */
export function settle(ofRevision, { part, value, problem }) {
  if (ofRevision !== revision) return;
  if (part === "game") playable = !problem;
  if (part === "draft") {
    Object.assign(draft, { text: value.text, edits: {} });
    keep();
  }
}

// Paper, ink and text size, which every screen shares.

import { $$ } from "./dom.js";
import { recall, remember } from "./store.js";

const USES_LETTER = /-(US|CA|MX|PH)$/;

export const printing = recall("printing") ?? {
  paper: USES_LETTER.test(navigator.language) ? "letter" : "a4",
  ink: "colour",
  large_print: null,
};

export function watchPrinting(onChange) {
  const selects = $$("[data-printing]");
  const show = () =>
    selects.forEach((each) => (each.value = printing[each.dataset.printing] ?? ""));
  for (const select of selects) {
    select.addEventListener("change", () => {
      printing[select.dataset.printing] = select.value || null;
      remember("printing", printing);
      show();
      onChange();
    });
  }
  show();
}

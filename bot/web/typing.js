// The field for typed moves.

import { element } from "./dom.js";

/**
 * @param {Words} words
 * @param {(text: string) => void} onMove
 */
export function moveForm(words, onMove) {
  const field = element("input", {
    id: "move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: "200",
    dir: "ltr",
  });
  const label = element("label", { for: "move" }, words.typeMove);
  const form = element("form", { class: "row" }, label, field, element("button", {}, words.move));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onMove(field.value);
  });
  return form;
}

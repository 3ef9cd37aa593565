// An invitation. Opening it changes nothing: it is taken by pressing Accept.

import { button, element } from "./dom.js";
import { ask, showCard } from "./shell.js";

export async function showInvitation() {
  const link = { secret: location.hash.slice(1, 100) };
  /** @param {Invitation | null} card */
  const show = (card) => {
    if (!card) return;
    if (card.link) return location.replace(card.link);
    const accept = button(card.shell.words.accept, async () => {
      accept.disabled = true;
      show(await ask("accept", "POST", link));
    });
    const answers = card.open ? [element("div", { class: "answers row" }, accept)] : [];
    showCard(card.shell, ...card.lines.map((line) => element("p", {}, line)), ...answers);
  };
  show(await ask("about", "POST", link));
}

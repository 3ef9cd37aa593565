// Someone's games in progress, and the way to everything else. A game that begins while they wait here opens by itself.

import { element } from "./dom.js";
import { ask, showCard } from "./shell.js";

const BETWEEN_LOOKS_MS = 3000;

/** @param {About} about */
export function showHome(about) {
  const { shell, notice, games, menu } = about;
  const items = games.map(({ path, title, onTurn }) => {
    const mark = onTurn ? [element("strong", {}, shell.words.yourTurn)] : [];
    return element("li", {}, element("a", { class: "entry", href: path }, element("span", {}, title), ...mark));
  });
  const list = [element("h2", {}, shell.words.inProgress), element("ul", { class: "games" }, ...items)];
  const entries = menu.map(([href, label]) => element("a", { class: "entry", href }, label));
  const doors = entries.length > 0 ? [element("nav", { class: "rows" }, ...entries)] : [];
  showCard(shell, ...(notice ? [element("p", {}, notice)] : []), ...(games.length > 0 ? list : []), ...doors);
  if (shell.signedIn) setTimeout(() => lookAgain(about), BETWEEN_LOOKS_MS);
}

/** @param {About} shown */
async function lookAgain(shown) {
  /** @type {About | null} */
  const latest = document.hidden ? null : await ask("about");
  const begun = latest?.games.find(({ path }) => shown.games.every((game) => game.path !== path));
  if (begun) location.assign(begun.path);
  else if (latest && JSON.stringify(latest) !== JSON.stringify(shown)) showHome(latest);
  else setTimeout(() => lookAgain(shown), BETWEEN_LOOKS_MS);
}

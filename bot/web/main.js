// Chooses the page by its address.

import { element } from "./dom.js";
import { GamePage } from "./game.js";
import { showHome } from "./home.js";
import { showInvitation } from "./invitation.js";
import { ask, here, showCard, signIn } from "./shell.js";

// A new link to the page that is open changes only what follows `#`, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

if (here === "/invitation") {
  await showInvitation();
} else if (here !== "" && !here.startsWith("/game/")) {
  /** @type {About | null} */
  const about = await ask("/about");
  // Most visits are to a game, which should not wait for this to load.
  if (about?.shell.signedIn) new (await import("./panel.js")).PanelPage(about.shell).open();
  else if (about) showHome(about);
} else {
  const linkWorked = await signIn();
  /** @type {About | null} */
  const about = await ask("about");
  if (about) show(about, linkWorked || about.shell.signedIn ? null : about.shell.words.linkSpent);
}

/**
 * @param {About} about
 * @param {string | null} warning
 */
function show(about, warning) {
  if (here === "") showHome({ ...about, notice: warning ?? about.notice });
  else if (about.notice) showCard(about.shell, element("p", {}, about.notice));
  else new GamePage(about.shell, warning).open();
}

// What every page has: its language and theme, signing in and out, and asking the server.

import { button, element } from "./dom.js";

const LONGEST_WAIT_MS = 5000;

/** The routes of a page lie under its own path. */
export const here = location.pathname.replace(/\/$/, "");

/** @type {string | null} The language that the page is in, once the server has chosen it. */
let shown = null;

/** Choices made on this device. A browser may forbid storage, and then they last only for this page. */
export const saved = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} name
   * @param {string | null} value
   */
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(name);
      else localStorage.setItem(name, value);
    } catch {
      // The choice is not kept.
    }
  },
};

/** @param {number} failures */
export function backoff(failures) {
  // The random part keeps pages from all coming back at the same instant after a restart.
  return Math.min(250 * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
}

/**
 * What each request says of its sender. Only `custodian web` has its session here; the public board's is in a cookie.
 * @param {string} language
 */
export function sender(language) {
  const session = saved.get("session");
  return new URLSearchParams({ language, locales: navigator.languages.join(","), ...(session && { session }) });
}

/**
 * Asks until the server answers.
 * @template Answer
 * @param {string} route Under this page's path, unless it starts with `/`.
 * @param {string} method
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @param {() => void} [onTrouble] Called before each further try.
 * @returns {Promise<Answer | null>} Null if it refuses, or has nothing to say.
 */
export async function ask(route, method = "GET", body = undefined, onTrouble = undefined) {
  const language = shown ?? saved.get("language") ?? new URLSearchParams(location.search).get("language") ?? "";
  const json = { headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) };
  const request = { method, ...(body instanceof Blob ? { body } : json) };
  const path = route.startsWith("/") ? route : `${here}/${route}`;
  for (let failures = 0; ; failures += 1) {
    const response = await fetch(`${path}?${sender(language)}`, request).catch(() => null);
    if (response && response.status !== 429 && response.status < 500) {
      return response.status === 200 ? response.json() : null;
    }
    onTrouble?.();
    await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
  }
}

/**
 * Spends the secret that follows `#`, and takes it out of the address.
 * @returns {Promise<boolean>} False if there was one, and it did not work.
 */
export async function signIn() {
  const [link, secret] = [location.href, location.hash.slice(1)];
  if (!secret) return true;
  /** @type {{reusable: boolean, session: string | null} | null} */
  const signedIn = await ask("session", "POST", { secret });
  history.replaceState(null, "", location.pathname + location.search);
  if (signedIn?.reusable) saved.set(here, link);
  if (signedIn?.session) saved.set("session", signedIn.session);
  return signedIn !== null;
}

/**
 * Sets the page's language and theme, and returns the controls that change them.
 * @param {Shell} shell
 * @param {Node[]} extras
 */
export function dress({ language, rightToLeft, theme, languages, themes, signedIn, words }, ...extras) {
  const root = document.documentElement;
  shown = language;
  Object.assign(root, { lang: language, dir: rightToLeft ? "rtl" : "ltr" });
  root.dataset.theme = saved.get("theme") ?? theme;
  const languageMenu = menu(words.language, languages, language, (chosen) => {
    saved.set("language", chosen);
    location.reload();
  });
  const themeMenu = menu(words.theme, themes, root.dataset.theme, (chosen) => {
    saved.set("theme", chosen);
    root.dataset.theme = chosen;
  });
  const signOut = async () => {
    await ask("session", "DELETE");
    saved.set(here, null);
    saved.set("session", null);
    location.reload();
  };
  const own = signedIn ? [button(words.signOut, signOut)] : [];
  return element("div", { class: "settings row" }, ...extras, languageMenu, themeMenu, ...own);
}

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
function menu(label, options, chosen, onChange) {
  const made = element("select", { "aria-label": label }, ...options.map(([value, name]) => new Option(name, value)));
  made.value = chosen;
  made.addEventListener("change", () => onChange(made.value));
  return made;
}

/**
 * Shows a page that has no board.
 * @param {Shell} shell
 * @param {Node[]} content
 */
export function showCard(shell, ...content) {
  const heading = element("h1", {}, element("img", { src: "/assets/icon.svg", alt: "" }), "Custodian");
  document.body.replaceChildren(element("main", { class: "card" }, heading, ...content, dress(shell)));
}

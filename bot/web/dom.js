// Making elements. Text only ever goes in as text nodes, so a name can never become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} onPress
 * @param {Record<string, string>} attributes
 */
export function button(label, onPress, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onPress);
  return made;
}

/**
 * Leaves the same text alone, or a screen reader would say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Fills a row with the server's buttons. Those that stay are not replaced, so they keep the focus.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 * @param {(action: Action) => void} onPress
 */
export function setButtons(row, buttons, onPress) {
  for (const [index, wanted] of buttons.entries()) {
    const [key, old] = [JSON.stringify(wanted), row.children[index]];
    if (old?.getAttribute("data-key") === key) continue;
    const made = button(wanted.label, () => onPress(wanted.action), { "data-key": key });
    if (old) old.replaceWith(made);
    else row.append(made);
  }
  while (row.children.length > buttons.length) row.lastElementChild?.remove();
}

// The server's paragraphs, as elements.

import { element } from "./dom.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {Paragraph} paragraph */
export function prose({ tone, spans }) {
  return element("p", { class: tone }, ...spans.map(span));
}

/** @param {Span} span */
function span(span) {
  if ("bold" in span) return element("strong", {}, span.bold);
  if ("text" in span) return span.text;
  const seconds = span.time - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(Math.round(seconds / size), unit);
}

// Makes the README's picture. The chat in it is the bot's real message, laid out by the page below.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boardSaying, DESKTOP, match, PHONE, visit } from "./club.js";
import { shoot, stands, tap } from "./hands.js";

const SEEGA = [
  "a1 e1",
  "a5 e5",
  "b2 d1",
  "c2 b3",
  "c4 d3",
  "a3 e3",
  "c1 b1",
  "b5 d5",
  "a2 e2",
  "c5 b4",
  "a4 e4",
  "d2 d4",
];
const MING_MANG = ["c8-c4", "a6-d6", "h5-e5", "e1-e3", "g8-g6", "a3-b3", "d8-d7", "a5-c5", "e5-d5"];

const STYLE = `
  body { margin: 0; padding: 20px; display: flex; gap: 24px; width: max-content; background: #1e1f22; color: #dbdee1; font: 15px/1.35 sans-serif }
  .phone { width: 360px; height: 700px; border-radius: 18px; overflow: hidden; background: #313338; box-sizing: border-box }
  div.phone { padding: 14px 16px } b { color: #fff } p { margin: 2px 0 } small { color: #949ba4 }
  .tag, .mention { border-radius: 3px; padding: 0 4px; background: #5865f2; color: #fff; font-size: 11px }
  .mention { background: #3c4270; font-size: inherit } div > img { width: 100%; border-radius: 8px; margin: 6px 0 2px }
  .row { display: flex; gap: 6px; margin-top: 6px }
  .row span { flex: 1; padding: 6px 0; border-radius: 6px; background: #4e5058; color: #fff; text-align: center; font-size: 14px }
  .row .s1 { background: #5865f2 } .row .s3 { background: #248046 } .row .s4 { background: #da373c }`;

function line(text) {
  const html = text
    .replace(/<t:\d+:R>/g, "in 3 days")
    .replace(/<@(\d+)>/g, (_, id) => `<span class="mention">@${{ 401: "Sam", 402: "Kim" }[id]}</span>`)
    .replace(/\*\*(.+?)\*\*/g, "<b>$1</b>");
  return `<p>${html.replace(/^-# (.*)/, "<small>$1</small>").replace(/^> /, "")}</p>`;
}

function chat({ text, picture, rows }) {
  const button = ({ label, emoji, style }) => `<span class="s${style}">${emoji ?? ""} ${label ?? ""}</span>`;
  return `<div class="phone"><b>Custodian</b> <span class="tag">APP</span>${text.split("\n").map(line).join("")}
    <img src="data:image/png;base64,${picture}">
    ${rows.map((row) => `<div class="row">${row.map(button).join("")}</div>`).join("")}</div>`;
}

async function play(players, turns) {
  for (const [index, move] of turns.entries()) {
    assert.ok((await players[index % 2].slash("move", { move })).isBoard, move);
  }
}

test("the README's picture shows a board in chat and one on the page", async () => {
  await play(await match("seega", { rated: false, swap: false }), [...SEEGA, "d3-c3"]);
  const message = await boardSaying("d3–c3");
  assert.equal(message.rows.flat().length, 25);

  const players = await match("mingmang", { size: 8, clock: "10+5", rated: false });
  await play(players, MING_MANG);
  const phone = await players[1].open({ ...PHONE, viewport: { width: 360, height: 700 }, deviceScaleFactor: 2 });
  await stands(phone, "d5", "black");
  await tap(phone, "a4");
  await phone.locator(".target").first().waitFor();
  const live = (await phone.screenshot({ animations: "disabled" })).toString("base64");

  const sheet = await visit("about:blank", { ...DESKTOP, viewport: { width: 784, height: 740 } });
  await sheet.setContent(
    `<style>${STYLE}</style>${chat(message)}<img class="phone" src="data:image/png;base64,${live}">`,
  );
  await shoot(sheet, "boards");
});

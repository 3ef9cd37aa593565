// `custodian web` in an empty folder, as a stranger meets it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { assertAccessible, DESKTOP, PHONE, SMALL_PHONE, until, visit } from "./club.js";
import { playOut, press, says, shoot, square, stands, tap, tapping, typing } from "./hands.js";

async function start(context) {
  const cwd = mkdtempSync(join(tmpdir(), "custodian-"));
  const child = spawn(process.env.CUSTODIAN_BIN, ["web", "--addr", "127.0.0.1:0"], { cwd, env: {} });
  context.after(() => {
    child.kill("SIGKILL");
    rmSync(cwd, { recursive: true, maxRetries: 3 });
  });
  for await (const line of createInterface(child.stdout)) if (line.includes("http://")) return line.trim();
  assert.fail("no link was printed");
}

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const reads = (page, words) => page.locator(".lines-of-text", { hasText: words }).waitFor();

async function look(page, name) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
  assert.doesNotMatch(await page.locator("body").innerText(), /-#|\*\*|<t:/, "chat's markup is not shown");
  await assertAccessible(page);
  await shoot(page, `local-${name}`);
}

test("a lesson, a whole coached game, its review and a puzzle, on a phone and with no typing", async (context) => {
  const page = await visit(await start(context), PHONE);
  await page.getByRole("link", { name: "Two players" }).waitFor();
  await look(page, "home");
  await follow(page, "Learn");
  await reads(page, "Lessons");
  await look(page, "lessons");
  await press(page, "Seega");
  await reads(page, "Step onto d4");
  await look(page, "lesson");
  const place = await page.locator(".board").boundingBox();
  for (const name of ["d5", "d4"]) await tap(page, name);
  await reads(page, "that's a turn");
  assert.deepEqual(await page.locator(".board").boundingBox(), place);

  await press(page, "Play a coached game");
  await says(page, "tap two squares");
  assert.match(await playOut([[page, tapping]]), /wins|Draw/);
  await look(page, "result");

  await press(page, "Review");
  const graph = page.locator(".graph input");
  await graph.waitFor();
  await look(page, "review");
  await graph.tap({ position: { x: 1, y: 20 } });
  await reads(page, "The start of the game");
  for (const name of ["a2", "b3"]) await tap(page, name);
  await reads(page, "Trying from turn 1");
  await press(page, "Best");
  await page.locator(".suggested").first().waitFor();
  await look(page, "best");

  await follow(page, "Home");
  await follow(page, "Puzzle");
  await reads(page, "You have 1 turn");
  await look(page, "puzzle");
  await press(page, "Solution");
  await reads(page, "toughest defence");
  const [, path] = (await page.locator(".lines-of-text").textContent()).match(/(?:slid|stepped) ([a-z]\d–[a-z]\d)/);
  await press(page, "Try again");
  await reads(page, "You have 1 turn");
  for (const name of path.split("–")) await tap(page, name);
  await reads(page, "Solved!");
  await look(page, "solved");
});

test("a wrong try is refuted on the board, by keyboard, and the page follows the browser's language", async (context) => {
  const link = await start(context);
  const page = await visit(link, SMALL_PHONE);
  await follow(page, "Learn");
  await page.getByLabel("Or choose a lesson").selectOption("rescue");
  await square(page, "b3").and(page.locator(".threatened")).waitFor();
  await look(page, "threat");
  for (const name of ["f6", "f5"]) await typing.place(page, name);
  await stands(page, "b3", "white");
  await look(page, "refuted");

  const arabic = await visit(link, { ...SMALL_PHONE, locale: "ar-EG" });
  await follow(arabic, "لغز");
  await arabic.locator(".start").first().waitFor();
  await look(arabic, "arabic");
  const stones = () => arabic.locator("[data-square]").evaluateAll((cells) => cells.map((cell) => cell.innerHTML));
  const before = await stones();
  await arabic.getByLabel("اللغة").selectOption("de");
  await reads(arabic, "am Zug");
  assert.deepEqual(await stones(), before);
});

test("a record is opened from a file, reviewed with the punishing reply drawn, and saved", async (context) => {
  const page = await visit(await start(context), DESKTOP);
  await follow(page, "My games");
  const record = '[Game "mingmang"] [Size "6"] [Position "...w.b/....../....../wbb.../.....b/w.w..."] f6-f5 d6-d3';
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(record) };
  await page.getByLabel("Open a record").setInputFiles(file);
  await press(page, "Review");
  await reads(page, "lets d6–d3 flip 2");
  for (const kind of ["played", "suggested", "reply"]) {
    await until(`the ${kind} arrow`, () => page.locator(`.arrow-${kind} .shaft`).count());
  }
  await look(page, "desktop");
  await press(page, "Last");
  await reads(page, "Turn 2 of 2");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  assert.match(readFileSync(await download.path(), "utf8"), /f6-f5\s+d6-d3/);

  await page.getByLabel("Open a record").setInputFiles({ ...file, buffer: Buffer.alloc(9 << 20, " ") });
  await page.getByRole("alert").filter({ hasText: "too large" }).waitFor();
  await press(page, "Play from here");
  await says(page, "tap a piece");
});

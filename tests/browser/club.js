// People in the stand-in for Discord, and their browsers. `tests/e2e/live_board/browser.rs` runs these tests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Long enough for a loaded machine: only a failing test waits it out. */
const PATIENCE_MS = 60_000;
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
// Nothing but loopback can be reached.
const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
const browser = await chromium.launch({ executablePath, args });
const errors = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(() => browser.close());

export async function order(name, details = {}) {
  const body = JSON.stringify({ do: name, ...details });
  const headers = { "content-type": "application/json" };
  return (await fetch(process.env.STAND_IN, { method: "POST", headers, body })).json();
}

export async function until(what, condition) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
    const met = await condition();
    if (met) return met;
  }
  assert.fail(`gave up waiting for ${what}`);
}

export const boardSaying = (words) =>
  until(words, async () =>
    (await order("channel")).find((message) => message.isBoard && message.text.replaceAll("**", "").includes(words)),
  );

export class Person {
  constructor(id, name, process = 0) {
    this.person = { id, name, process };
  }

  async slash(command, options = {}) {
    return (await order("slash", { person: this.person, command, options }))[0];
  }

  async click(message, label) {
    return (await order("click", { person: this.person, message: message.id, label }))[0];
  }

  async link() {
    return (await this.click(await this.slash("play"), "Open board")).link;
  }

  async open(device, prepare) {
    const page = await visit(await this.link(), device, prepare);
    await page.locator("[data-square]").first().waitFor();
    return page;
  }
}

export async function visit(link, device, prepare) {
  const page = await (await browser.newContext(device)).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  await prepare?.(page);
  await page.goto(link);
  return page;
}

/** Starts a bot, and a game in which Sam has Black. */
export async function match(game, options, { names = ["Sam", "Kim"], processes = 1 } = {}) {
  await order("start", { processes });
  const [sam, kim] = [new Person(401, names[0]), new Person(402, names[1], processes - 1)];
  const card = await sam.slash(`challenge ${game}`, { side: "black", ...options });
  if (!options.level) await kim.click(card, "Accept");
  return [sam, kim];
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].failureSummary, nodes[0].html]),
    [],
  );
}

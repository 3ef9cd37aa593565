// Clocks, bad lines and restarts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { boardSaying, match, order, PHONE, until } from "./club.js";
import { says, stands, tap } from "./hands.js";

async function slide(page, from, to) {
  await page.locator(`.start[data-square=${from}]`).waitFor();
  await tap(page, from);
  await tap(page, to);
}

/** Both have made a turn, so the clocks run. */
async function underWay(settings, prepare) {
  const [sam, kim] = await match("mingmang", { size: 8, clock: "5+3" }, settings);
  const [black, white] = [await sam.open(PHONE, prepare), await kim.open(PHONE)];
  await slide(black, "b8", "b5");
  await slide(white, "c1", "c4");
  await stands(black, "c4", "white");
  return [black, white];
}

async function secondsShown(page) {
  const [minutes, seconds] = (await page.locator(".on-turn .clock").textContent()).split(":");
  return minutes * 60 + Number(seconds);
}

test("a flag falls, and a slow line and a wrong device clock never show time that is not there", async () => {
  const [black, white] = await underWay({}, async (page) => {
    await page.clock.setSystemTime(Date.now() - 3_600_000);
    await page.routeWebSocket(/socket/, (near) => {
      const far = near.connectToServer();
      near.onMessage((message) => setTimeout(() => far.send(message), 150));
      far.onMessage((message) => setTimeout(() => near.send(message), 150));
    });
  });
  const deadline = Date.now() + 15_000;
  await order("sql", { sql: `UPDATE games SET deadline = ${deadline}, wake_at = 0, revision = revision + 1` });
  await until("the new time", async () => (await secondsShown(black)) < 15);
  while (Date.now() < deadline - 1000) {
    const allowed = (deadline - Date.now()) / 1000;
    const shown = await secondsShown(black).catch(() => 0);
    // The turn before may have been paused for a moment while its board was posted.
    assert.ok(shown <= allowed + 0.2, `${shown} shown with ${allowed} left`);
    await sleep(250);
  }
  await Promise.all([black, white].map((page) => says(page, "Sam ran out of time")));
  await boardSaying("Sam ran out of time");
});

test("after a kill both pages come back with their time, and a move made meanwhile is played once", async () => {
  const [black, white] = await underWay();
  const before = await secondsShown(black);
  await order("kill");
  await Promise.all([black, white].map((page) => says(page, "connection is lost")));
  await slide(black, "d8", "d5");
  await sleep(10_000);
  assert.equal(await black.locator("[data-square=d5] .stone").count(), 0);
  await order("restart");
  await Promise.all([black, white].map((page) => stands(page, "d5", "black")));
  assert.equal(await white.locator(".turns li").count(), 3);
  const [minutes, seconds] = (await black.locator(".near .clock").textContent()).split(":");
  assert.ok(minutes * 60 + Number(seconds) > before - 7, "the ten seconds are given back");
});

test("two processes on PostgreSQL, with a player on each", { skip: !process.env.TEST_POSTGRES_URL }, async () => {
  const [black, white] = await underWay({ processes: 2 });
  assert.notEqual(new URL(black.url()).port, new URL(white.url()).port);
  await slide(black, "d8", "d5");
  await stands(white, "d5", "black");
});

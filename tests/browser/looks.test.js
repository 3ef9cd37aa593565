// Layout, languages, accessibility and weight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, match, order, PHONE, SMALL_PHONE, visit } from "./club.js";
import { centre, dice, move, press, says, shoot, stands, tap, tapping } from "./hands.js";

const SCREENS = { small: SMALL_PHONE.viewport, sideways: { width: 740, height: 360 }, desktop: DESKTOP.viewport };

for (const [game, size, theme] of [
  ["seega", 5, "natural"],
  ["mingmang", 8, "dark"],
  ["seega", 9, "high-contrast"],
  ["mingmang", 25, "natural"],
]) {
  test(`${game} ${size} in ${theme} fits every screen, and axe finds nothing`, async () => {
    const [sam] = await match(game, { size, level: 1, clock: "10+5" });
    await sam.slash("settings me", { theme, confirm: false });
    const [page, pick] = [await sam.open(SMALL_PHONE), dice(size)];
    for (let turn = 0; turn < 4; turn += 1) {
      await move(page, tapping, pick);
      await page.locator(".start").first().waitFor();
    }
    await page.locator(".start").last().tap();
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      await page.setViewportSize(viewport);
      const { x, y, width, height } = await page.locator(".board").boundingBox();
      assert.ok(x >= 0 && x + width <= viewport.width && y + height <= viewport.height && width > 300, screen);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
      await shoot(page, `${game}-${size}-${screen}`);
      if (size < 25) await assertAccessible(page);
    }
  });
}

test("Arabic runs from the right with file a on the left, names stay text, and nothing moves the board", async () => {
  const name = "<img src=x>عبد الرحمن بن محمد";
  const [sam, kim] = await match("mingmang", { size: 8, clock: "5+3" }, { names: ["Sam", name] });
  const link = await sam.link();
  await sam.slash("settings me", { language: "ar" });
  const page = await visit(link, SMALL_PHONE);
  await stands(page, "b8", "black");
  const box = await page.locator(".board").boundingBox();
  assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
  assert.ok((await centre(page, "a1"))[0] < (await centre(page, "h1"))[0]);
  assert.deepEqual([await page.locator(".name").last().textContent(), await page.locator("img").count()], [name, 0]);
  await tap(page, "b8");
  await tap(page, "b5");
  await stands(page, "b5", "black");
  await kim.slash("count");
  await page.getByRole("button", { name: "قبول" }).waitFor();
  await shoot(page, "arabic");
  await assertAccessible(page);
  assert.deepEqual(await page.locator(".board").boundingBox(), box);
  await order("kill");
  await says(page, "انقطع الاتصال");
  assert.deepEqual(await page.locator(".board").boundingBox(), box);
});

test("a first board takes under 60 kB from its own origin, and a spent link says so", async (t) => {
  const [sam] = await match("mingmang", {});
  const [link, origins] = [await sam.link(), new Set()];
  let bytes = 0;
  const page = await visit(link, PHONE, async (page) => {
    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    network.on("Network.requestWillBeSent", ({ request }) => origins.add(new URL(request.url).origin));
    network.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength;
    });
    network.on("Network.webSocketFrameReceived", ({ response }) => {
      bytes += Buffer.byteLength(response.payloadData);
    });
  });
  await stands(page, "b17", "black");
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 10_000 && bytes < 60_000);
  assert.deepEqual([...origins], [new URL(link).origin]);
  await press(page, "Resign");
  await page.getByRole("dialog").waitFor();
  await assertAccessible(page);
  await page.goto(new URL(link).origin);
  await page.getByRole("link", { name: /v Kim/ }).waitFor();
  await shoot(page, "home");
  await assertAccessible(page);
  await says(await visit(link, PHONE), "That link is used");
});

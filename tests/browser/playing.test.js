import assert from "node:assert/strict";
import { test } from "node:test";
import { boardSaying, DESKTOP, match, order, Person, PHONE, until, visit } from "./club.js";
import { centre, dragging, playOut, press, says, shoot, square, stands, tap, tapping, typing } from "./hands.js";

test("two phones play 5+3 by tapping, a third watches, and the channel gets the result", async () => {
  const [sam, kim] = await match("seega", { clock: "5+3", rules: "traditional", rated: false, limit: 12 });
  const [black, white] = [await sam.open(PHONE), await kim.open(PHONE)];
  const opening = (await order("channel")).find((message) => message.text.includes("**More**"));
  const watching = await visit((await new Person(403, "Lee").click(opening, "Open board")).link, DESKTOP);
  assert.match(await black.title(), /^Your turn/);
  assert.equal(new URL(black.url()).hash, "");

  const result = await playOut([
    [black, tapping],
    [white, tapping],
  ]);
  await says(watching, result);
  await boardSaying(result);
  await until("one board", async () => (await order("channel")).filter((message) => message.isBoard).length === 1);
  await shoot(watching, "seega-result");
  await press(watching, "First position");
  await until("an empty board", async () => (await watching.locator(".grid .stone").count()) === 0);

  await press(black, "Rematch");
  await press(white, "Rematch");
  await Promise.all([says(white, "tap two squares"), says(black, "Kim is to move")]);
});

test("a game that ends at a barrier shows it", async () => {
  const [sam, kim] = await match("seega", { rated: false });
  const [black, white] = [await sam.open(PHONE), await kim.open(PHONE)];
  const turns = "a1 a2,e1 e2,a3 a4,e3 e4,a5 b2,e5 d1,b3 b4,d2 d3,b5 b1,d4 d5,c2 c1,c4 c5".split(",");
  for (const [index, turn] of turns.entries()) await [sam, kim][index % 2].slash("move", { move: turn });
  for (const page of [black, white]) await page.locator(".turns li").nth(11).waitFor();
  const players = [black, white].map((page) => [page, tapping]);
  assert.match(await playOut(players), /barrier/);
  assert.ok((await white.locator(".black-barrier, .white-barrier").count()) > 0);
  await shoot(white, "barrier");
});

test("a whole game against the computer by dragging", async () => {
  const [sam] = await match("mingmang", { size: 5, level: 2, limit: 10 });
  await boardSaying(await playOut([[await sam.open(DESKTOP), dragging]]));
});

test("a whole game by keyboard", async () => {
  const [sam, kim] = await match("seega3", { limit: 8 });
  const [black, white] = [await sam.open(DESKTOP), await kim.open(DESKTOP)];
  await black.getByLabel("Type a move").fill("b2");
  await black.keyboard.press("Enter");
  await white.getByRole("gridcell", { name: "b2, Black", exact: true }).waitFor();
  assert.match(await white.getByRole("status").textContent(), /Sam placed b2/);
  const result = await playOut([
    [black, typing],
    [white, typing],
  ]);
  await boardSaying(result);
  await shoot(white, "seega3-result");
});

test("one plays in chat and one on the page, with a swap and a resignation that asks first", async () => {
  const [sam, kim] = await match("seega", { swap: true });
  const page = await kim.open(PHONE);
  await sam.slash("move", { move: "a1 c3" });
  await press(page, "Swap");
  assert.deepEqual((await boardSaying("swapped sides")).pinged, [401]);
  await sam.slash("move", { move: "b1 b2" });
  await stands(page, "b2", "white");
  await press(page, "Resign");
  await press(page, "Cancel");
  await tap(page, "e5");
  await tap(page, "e4");
  await boardSaying("Kim placed e5 and e4");
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await boardSaying("Kim resigned");
});

test("on 17×17 a near miss counts, a second tap previews, a bounce does not confirm, and a third tap plays", async () => {
  const [sam] = await match("mingmang", {});
  const page = await sam.open(PHONE, (page) => page.clock.install());
  await page.clock.pauseAt(Date.now() + 2000);
  const [[x, y], { width }] = [await centre(page, "h17"), await square(page, "h17").boundingBox()];
  await page.touchscreen.tap(x + width / 3, y - width / 3);
  await tap(page, "h8");
  await tap(page, "h9");
  await page.clock.runFor(50);
  await tap(page, "h9");
  await says(page, "Tap there again");
  assert.equal(await page.locator(".ghost").getAttribute("data-square"), "h9");
  await shoot(page, "preview-17");
  await page.clock.runFor(300);
  await tap(page, "h9");
  await stands(page, "h9", "black");
});

test("a guest accepts, plays, and comes back by their link on another device", async () => {
  await order("start", { processes: 1 });
  const sam = new Person(401, "Sam");
  const answer = await sam.click(await sam.click(await sam.slash("play"), "Invite by link"), "Start");
  const invitation = answer.text.match(/<(http.*)>/)[1];
  const host = await visit((await sam.click(answer, "Open board")).link, PHONE);
  await host.getByText("waiting for an answer").waitFor();
  const guest = await visit(invitation, PHONE);
  await guest.getByText("Sam invites you").waitFor();
  await shoot(guest, "invitation");
  await press(guest, "Accept");
  const back = await visit(await guest.locator(".guest a").getAttribute("href"), PHONE);
  await (await visit(invitation, PHONE)).getByText("is taken or has expired").waitFor();
  await host.locator(".seat", { hasText: "Guest" }).waitFor();
  await shoot(back, "guest");
  await press(back, "Draw");
  await press(host, "Accept");
  await says(guest, "Draw by agreement");

  await press(host, "Sign out");
  await host.getByRole("button", { name: "Sign out" }).waitFor({ state: "detached" });
});

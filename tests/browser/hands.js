// Ways to move on a page, and a player who uses them.

import { until } from "./club.js";

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const says = (page, words) => page.locator(".prompt", { hasText: words }).waitFor();
export const stands = (page, name, side) => square(page, name).locator(`.stone[data-side=${side}]`).waitFor();
const marked = (page, mark) =>
  page.locator(`[data-square]${mark}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));

export async function centre(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

export const tap = async (page, name) => page.touchscreen.tap(...(await centre(page, name)));

export const tapping = { begin: tap, end: tap, place: tap };

export const dragging = {
  async begin(page, name) {
    const [x, y] = await centre(page, name);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 12, y);
  },
  async end(page, name) {
    await page.mouse.move(...(await centre(page, name)));
    await page.mouse.up();
  },
  place: async (page, name) => page.mouse.click(...(await centre(page, name))),
};

async function walkTo(page, name) {
  const focused = () => page.evaluate(() => document.activeElement.dataset.square);
  while (!(await focused())) await page.keyboard.press("Tab");
  for (let at = await focused(); at !== name; at = await focused()) {
    const key = at[0] < name[0] ? "Right" : at[0] > name[0] ? "Left" : +at.slice(1) < +name.slice(1) ? "Up" : "Down";
    await page.keyboard.press(`Arrow${key}`);
  }
  await page.keyboard.press("Enter");
}

export const typing = { begin: walkTo, end: walkTo, place: walkTo };

/** Seeded, so that a game between two pages is always the same. */
export function dice(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

/** Makes one move among those that the page marks, and takes a capture where one is shown. */
export async function move(page, hands, pick) {
  const starts = await marked(page, ".start");
  const first = pick(starts);
  if ((await marked(page, ".start:has(.stone)")).length === 0) {
    const isPair = (await page.locator(".prompt").textContent()).includes("two");
    await hands.place(page, first);
    if (isPair) await hands.place(page, pick(starts.filter((name) => name !== first)));
  } else {
    if ((await marked(page, ".selected")).length === 0) await hands.begin(page, first);
    const capturing = await marked(page, ".capturing");
    await hands.end(page, pick(capturing.length > 0 ? capturing : await marked(page, ".target")));
  }
}

/** Plays for each page until the game is over, and returns the result as the first one words it. */
export async function playOut(players, seed = 1) {
  const [pick, first] = [dice(seed), players[0][0]];
  const next = async () => {
    for (const [page, hands] of players) {
      if (await page.locator("dialog[open]").count()) await press(page, "Confirm");
      if (await page.locator(".start").count()) return () => move(page, hands, pick);
    }
    return (await first.locator(".on-turn").count()) === 0 && "over";
  };
  for (let step = await until("a turn", next); step !== "over"; step = await until("a turn", next)) await step();
  return first.locator(".prompt").textContent();
}

/** Keeps a picture where `SCREENSHOTS` says, for a person to look at. */
export async function shoot(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

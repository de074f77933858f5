// Opens the page in a new browser, and prints its times in seconds as JSON, for benches/compare.py.

import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, newUser, until } from "./support";

const KEYSTROKES = "Winter Charity Bingo";
/** Long enough for a forecast, and for the browser to finish optimising what has run. */
const QUIET_MS = 3000;

const browser = await launch();
const [user, system] = [await newUser(browser), await browser.newBrowserCDPSession()];
await sleep(QUIET_MS);
await user.context.addInitScript(`window.times = { drawn: [], keys: [] };
  document.addEventListener("load", (event) => event.target.matches(".sample img, .preview img") && times.drawn.push(performance.now()), true);
  document.addEventListener("keydown", (event) => times.keys.push(event.timeStamp), true);`);
const page = await user.open();
await until(page, "times.drawn.length > 0");
const opening = await page.evaluate<number>("times.drawn[0] / 1000");
await until(page, "times.drawn.length >= 8");
await user.go("Sheets to print");

/** The median time from a key to the new preview. */
async function keystroke(sheets: string) {
  await user.fill({ Sheets: sheets, Title: "" });
  await user.sees(`${Number(sheets).toLocaleString("en")} pages`);
  await user.sees("takes about");
  const times = [];
  for (const key of KEYSTROKES.replaceAll(" ", "")) {
    await page.keyboard.press(key);
    await until(page, "times.drawn.at(-1) > times.keys.at(-1)");
    times.push(await page.evaluate<number>("(times.drawn.at(-1) - times.keys.at(-1)) / 1000"));
    await sleep(100);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/** Of the processes that run pages and their workers. */
async function cpu() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function make(sheets: string) {
  await user.fill({ Sheets: sheets, Title: KEYSTROKES });
  // Playwright looks for a button with a script in the page, whose time would count.
  await user.makeButton.focus();
  await sleep(QUIET_MS);
  const [before, start] = [await cpu(), performance.now()];
  await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  await until(page, "document.activeElement.matches('dialog .primary')");
  await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  const cost = { cpu: (await cpu()) - before, wall: (performance.now() - start) / 1000 };
  await user.press("Go on");
  await page.goBack();
  return cost;
}

const [few, most] = [await keystroke("100"), await keystroke("100000")];
const [thousand, again] = [(await make("1000")).cpu, (await make("1000")).cpu];
const tenThousand = (await make("10000")).wall;
console.log(JSON.stringify({ opening, few, most, thousand, again, tenThousand }));
await browser.close();
rmSync(user.folder, { recursive: true });

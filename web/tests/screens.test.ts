// Every screen at three sizes: no violation of axe-core's rules, and nothing wider than the window.
// With SCREENSHOTS=FOLDER it also saves a picture of each.

import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import { callsShown, claim, draw, drawUntil, openHall, startRound, win } from "./playing";
import { HARD_PUZZLE, WORDS, story, violations } from "./support";

const SIZES = {
  phone: { width: 360, height: 740 },
  projector: { width: 1920, height: 1080 },
  laptop: { width: 1366, height: 768 },
};

async function look(page: Page, name: string) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: `${process.env.SCREENSHOTS}/${name}-${size}.png`,
        fullPage: size === "phone",
      });
    const spilling = await page.evaluate(() =>
      [...document.querySelectorAll("html, dialog, .hall, .middle")]
        .filter(
          (own) =>
            own.scrollWidth > own.clientWidth ||
            (own.matches(".hall, .middle") && own.scrollHeight > own.clientHeight + 1),
        )
        .map((own) => own.tagName + own.className),
    );
    assert.deepEqual(spilling, [], `${name} on a ${size}`);
    assert.deepEqual(await violations(page), [], `${name} on a ${size}`);
  }
}

story("the charity night from a blank page", async (user) => {
  const page = await user.open();
  await user.fill({ Title: "Winter Charity Bingo", "How many": "20", "Games in a book": "2" });
  await user.sees("takes about");
  await look(page, "make");
  await user.unfold("Prizes and sponsors");
  await user.press("Fill in each game’s prizes");
  await user.fill({
    "Sponsor of game 1": "The Red Lion",
    "Money of prize 1 of game 1": "£10",
    "Money of prize 2 of game 1": "ten",
  });
  await user.problemOf("programme");
  await look(page, "make-problem");
  await user.fill({ "Money of prize 2 of game 1": "£50" });
  await user.unfold("Look", "Guests", "Binding", "Tickets tambola", "Files and seeds", "How long");
  await user.fill({ "File name": "fete" });
  await look(page, "make-open");
  user.writeAll(await user.download(/^Make the/));
  await look(page, "made");
  await user.press("Run the night with these");
  await user.unfold("Sales", "House rules");
  await look(page, "setup");
  user.write(
    "sales.csv",
    "From,To,Seller,Phone,Paid\n1,8,Ann,0113 496 0000,yes\n9,12,Bob,,no\n13,,Zoë,,yes\n",
  );
  await user.fill({ "Table of sales": ["sales.csv"] });
  await user.sees("may mean that the row does not count");
  await user.field("Column Paid").scrollIntoViewIfNeeded();
  await look(page, "table");
  await user.press("Remove sales.csv");
  await user.press("Open the night");
  const hall = await openHall(user);
  await user.unfold("Sales, returns", "One prize", "Voice");
  await look(page, "between");
  await look(hall, "hall-welcome");
  await user.press("Start game 1");
  await user.fill({ "The room’s words": "mince pie penguin 1966" });
  await hall.getByText("1966").waitFor();
  await look(page, "seal");
  await look(hall, "hall-seal");
  await user.press("Mix the balls");
  await user.button("Draw (space)").waitFor();
  const [winner] = await drawUntil(user, 1, 1);
  await hall.getByText(`Call ${(await callsShown(user)).length}`).waitFor();
  await look(hall, "hall-board");
  await claim(user, winner);
  await user.press("Show to the hall");
  await hall.getByText("Yes!").waitFor();
  await look(page, "claim");
  await look(hall, "hall-claim");
  await user.press(/^Award Line/);
  await user.unfold("Prizes and corrections");
  await look(page, "awarded");
  await win(user, 1, 3);
  await user.press("End the round");
  await hall.getByText("Head of the log").waitFor();
  await look(page, "ended");
  await look(hall, "hall-ended");
  await user.press("Draw a raffle");
  await user.fill({ "The room’s words": "holly" });
  await hall.getByText("holly").waitFor();
  await look(hall, "hall-raffle-seal");
  await user.press("Mix the raffle");
  await user.fill({ "The raffle’s next prize": "A hamper" });
  await user.press("Draw a winner");
  await hall.getByText("A hamper").waitFor();
  await look(page, "raffle");
  await look(hall, "hall-raffle");
  await user.press("Start game 2");
  await user.button("Mix the balls").waitFor();

  await user.go("My runs");
  await user.sees("Go on with it");
  await look(page, "runs");
  await user.press("Reprint");
  await look(page, "reprint");
  await user.press(/^Close$/);
  await user.go("Check");
  await user.fill({ With: "Winter" });
  await user.sees("Consistent");
  await look(page, "verify");
  await user.fill({ "Judge a claim": true, "Serial or seed": winner, Round: "1", Prize: "line" });
  await user.press("Judge the claim");
  await user.sees("Compare this");
  await look(page, "judge");
  await user.fill({ "Look up a seed": true, "Seed or serial": winner });
  await user.press("Look it up");
  await page.getByAltText(winner).waitFor();
  await look(page, "look-up");
});

for (const game of ["75-ball", "Words"]) {
  story(`${game}, from making to a claim`, async (user) => {
    const page = await user.open();
    await user.field(game).check();
    if (game === "Words") await page.getByRole("textbox", { name: game, exact: true }).fill(WORDS.join("\n"));
    await user.sees("takes about");
    await look(page, `${game}-make`);
    await user.download(/^Make the/);
    await user.press("Run the night with these");
    await user.press("Open the night");
    await startRound(user);
    await draw(user, 20);
    const hall = await openHall(user);
    await hall.getByText("Call 20").waitFor();
    await look(hall, `${game}-hall`);
    await claim(user, "0001");
    await user.press("Show to the hall");
    await hall.getByRole("table").waitFor();
    await look(page, `${game}-claim`);
    await look(hall, `${game}-hall-claim`);
  });
}

story("sudoku is made by keyboard alone", async (user) => {
  const page = await user.open();
  const tabTo = async (name: string) => {
    for (let presses = 0; !(await page.locator(":focus").and(page.locator(name)).count()); presses++) {
      assert.ok(presses < 40, `${name} cannot be reached`);
      await page.keyboard.press("Tab");
    }
  };
  await user.sees("300 pages");
  await tabTo("[type=radio]");
  await page.keyboard.press("ArrowLeft");
  await user.sees("12 puzzles");
  await look(page, "sudoku");
  await tabTo("button.primary");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.equal(download.suggestedFilename(), "sudoku.zip");
  await page.locator("dialog :focus", { hasText: "Save sudoku.pdf" }).waitFor();
  await page.keyboard.press("Escape");
  await page.locator(":focus", { hasText: "Make the PDF" }).waitFor();
});

story("a book, and a hint", async (user) => {
  const page = await user.open();
  await user.fill({ Sudoku: true, Template: "Paperback", Title: "Rainy Day Sudoku", Easy: true, Hard: true });
  await user.sees("author, copyright");
  await look(page, "book");
  await user.unfold("Puzzles solutions", "Order and dates", "Book author");
  await user.fill({
    "The levels take turns": true,
    "Date of the first puzzle": "2027-01-04",
    Symbols: "Letters",
  });
  await user.field("Turn 3").waitFor();
  await look(page, "book-open");
  await user.go("Sudoku help");
  await look(page, "help");
  await user.fill({ "Seed, or a puzzle to paste": HARD_PUZZLE });
  await user.press("Open the puzzle");
  await user.press("Give me a hint");
  await user.sees("Step 1 of");
  await look(page, "help-hint");
  while (!(await page.getByText(/Step \d+ of \d+: Two-string/).count())) await user.press("Next step");
  await look(page, "help-chain");
  await user.press("Solution");
  await look(page, "help-solution");
});

for (const [name, fields, flags] of [
  ["killer", { Variant: "Killer" }, "--variant killer"],
  ["jigsaw", { Variant: "Jigsaw" }, "--variant jigsaw"],
  ["sixteen", { Size: "16 by 16" }, "--size 16"],
] as const) {
  story(`${name}, from making to its first step`, async (user) => {
    const page = await user.open();
    await user.fill({ Sudoku: true, ...fields, Puzzles: "3" });
    await user.sees(/\b3 puzzles/);
    await look(page, `${name}-make`);
    const [{ seed }] = JSON.parse(user.command(`sudoku ${flags} --seed look --format json`)) as [
      { seed: string },
    ];
    await user.go("Sudoku help");
    await user.fill({ "Seed, or a puzzle to paste": seed });
    await user.press("Open the puzzle");
    await user.press("Give me a hint");
    await user.sees("Step 1 of");
    await look(page, `${name}-help`);
  });
}

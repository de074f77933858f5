// Books, newsletters and worksheets are the command's to the byte, and help has the command's steps.

import assert from "node:assert/strict";

import { HARD_PUZZLE, type User, story } from "./support";

async function begin(user: User) {
  await user.open();
  await user.field("Sudoku").check();
  await user.unfold("Puzzles solutions", "Order and dates", "Files and seeds", "Binding");
  await user.fill({ "Run seed": "page", "File name": "run" });
  await user.sees("12 puzzles");
}

const SAME = "--seed page -o run.pdf";

story("a paperback with a count for each level, in rising order", async (user) => {
  await begin(user);
  await user.fill({ Template: "Paperback", Title: "Rainy Days", Extreme: true });
  await user.fill({
    "Medium puzzles": "9",
    "Extreme puzzles": "14",
    "From the quickest to the slowest, in each level": true,
  });
  await user.unfold("Book author");
  await user.fill({ Author: "A. Setter", Introduction: "Enjoy <them>." });
  await user.sees("23 puzzles");
  const files = await user.make();
  user.command(
    `sudoku --template paperback --title Rainy~Days --difficulty medium:9,extreme:14 --rising --author A.~Setter --introduction Enjoy~<them>. ${SAME}`,
  );
  user.assertSame(files);
});

story("bare grids with dates and a pattern, and their top-up", async (user) => {
  await begin(user);
  await user.fill({
    "The levels take turns": true,
    "The grid alone": true,
    Solutions: "With the next",
    Puzzles: "4",
  });
  await user.field("Turn 1").waitFor();
  await user.press("Add a turn");
  await user.press("Add a turn");
  await user.fill({ "Turn 3": "Hard", "Date of the first puzzle": "2027-01-01" });
  await user.fill({ "A puzzle every": "Week", Format: "SVG", "A file for each puzzle": true });
  const files = await user.make();
  user.command(
    "sudoku -n 4 --difficulty medium,medium,hard --cycle --bare --solutions previous --dates 2027-01-01 --every week --split --seed page -o run.svg",
  );
  user.assertSame(files);

  await user.go("My runs");
  await user.press("Make more");
  await user.sees("More of");
  const more = await user.make();
  const name = Object.keys(more).find((own) => own.endsWith("top-up.pdf")) ?? "";
  user.command(`sudoku --continue run.run.toml -o ${name}`);
  assert.ok(user.read(name).equals(more[name]));
});

story("a worksheet of a user's symbols, with candidates, for one technique", async (user) => {
  await begin(user);
  await user.unfold("Look");
  await user.fill({ Template: "Worksheet", Size: "6 by 6", Symbols: "My own", "My symbols": "PLANE" });
  assert.match(await user.problemOf("symbols"), /5 symbols/);
  await user.fill({ "My symbols": "PLANET", "Hardest step": "Swordfish" });
  assert.match(await user.problemOf("needs"), /too rare/);
  await user.fill({
    "Hardest step": "Skyscraper",
    "Candidates (pencil marks) in the empty cells": true,
    "How long each takes, like “About 12 minutes”": true,
    "No serials, seeds or fingerprint": false,
    "To print on both sides": true,
  });
  const files = await user.make();
  user.command(
    `sudoku -n 12 --template worksheet --size 6 --symbols PLANET --needs skyscraper --candidates --solving-time --no-hide-codes --two-sided ${SAME}`,
  );
  user.assertSame(files);
});

story("a puzzle is typed in, a mistake is pointed out, and each step is the command's", async (user) => {
  const page = await user.open("#help");
  await user.field("Row 1 column 1").focus();
  await page.keyboard.type(HARD_PUZZLE.slice(0, 40).replaceAll(".", " "));
  await user.press("Open the puzzle");
  await user.sees("This puzzle has more than one solution");
  await user.field("Row 5 column 5").focus();
  await page.keyboard.type("x" + HARD_PUZZLE.slice(40));
  await user.press("Open the puzzle");
  await user.sees(/level: extreme; hardest technique: chains; about \d+ minutes/);

  await user.field("Row 1 column 1").focus();
  for (const key of ["6", "ArrowRight", "5", "ArrowRight", "1"]) await page.keyboard.press(key);
  await user.press("Give me a hint");
  const asked = `solve ${HARD_PUZZLE} --steps --progress 65${HARD_PUZZLE.slice(2)}`;
  const [{ steps }] = JSON.parse(user.command(`${asked} --format json`)) as [{ steps: { text: string }[] }];
  assert.match(steps[0].text, /The 5 in row 1 column 2 is wrong/);
  for (const [index, { text }] of steps.slice(0, 14).entries()) {
    await user.sees(`Step ${index + 1} of ${steps.length}:`);
    assert.equal(await page.locator(".step-text p").innerText(), text);
    await user.press("Next step");
  }
  const files = await user.download("All steps as a PDF");
  user.command(`${asked} --rate -o sudoku-steps.pdf`);
  user.assertSame(files);

  await user.press("Another puzzle");
  await user.fill({ "Seed, or a puzzle to paste": "S1-99Y7-VMYN-TBSQ-EMYV" });
  await user.press("Open the puzzle");
  assert.match(await user.problemOf("text"), /typing mistake/);
  await user.fill({ "Seed, or a puzzle to paste": "s1 99y7 vmyn tbsq emyt" });
  await user.press("Open the puzzle");
  await user.sees("level: medium");
  assert.equal(await user.field("Row 1 column 2").inputValue(), "7");
});

for (const [fields, flags] of [
  [{ Variant: "Killer" }, "--variant killer"],
  [{ Variant: "Jigsaw", Size: "6 by 6" }, "--variant jigsaw --size 6"],
  [{ Variant: "X, with" }, "--variant x"],
  [{ Size: "16 by 16" }, "--size 16"],
] as const) {
  story(`${flags} is made, and helped with from its seed`, async (user) => {
    await begin(user);
    await user.fill({ ...fields, Puzzles: "2" });
    await user.sees(/\b2 puzzles/);
    const files = await user.make();
    user.command(`sudoku -n 2 ${flags} ${SAME}`);
    user.assertSame(files);

    const seed = user.read("run.seeds.csv").toString().split("\n")[1].split(",")[1];
    const [{ solution }] = JSON.parse(user.command(`solve ${seed} --format json`)) as [{ solution: string }];
    await user.go("Sudoku help");
    await user.fill({ "Seed, or a puzzle to paste": seed });
    await user.press("Open the puzzle");
    await user.sees("level: medium");
    const empty = user.page.locator(".cells input:not([readonly])").first();
    const cell = await empty.evaluate((own) => [...(own.parentElement?.children ?? [])].indexOf(own));
    await empty.fill(solution[cell]);
    await user.press("Give me a hint");
    const progress = ".".repeat(cell) + solution[cell] + ".".repeat(solution.length - cell - 1);
    const hint = user.command(`solve ${seed} --progress ${progress} --format json`);
    await user.sees("Step 1 of");
    const [{ steps }] = JSON.parse(hint) as [{ steps: { text: string }[] }];
    assert.equal(await user.page.locator(".step-text p").innerText(), steps[0].text);
  });
}

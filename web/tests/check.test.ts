import assert from "node:assert/strict";

import { PROGRAMME, type User, keepBlobs, shownSvg, story } from "./support";

async function verdict(user: User) {
  return (await user.page.locator(".verdict").filter({ visible: true }).innerText()).replace(/\n+/g, ": ");
}

async function giveOnly(user: User, ...names: string[]) {
  while (await user.button(/^Remove /).count())
    await user
      .button(/^Remove /)
      .first()
      .click();
  await user.fill({ Files: names });
}

story("a list is verified as it is dropped, and one that was altered fails", async (user) => {
  user.command("bingo -n 5 --seed check -o fete.pdf");
  const list = user.read("fete.seeds.csv").toString();
  const fingerprint = /fingerprint = "(.*)"/.exec(user.read("fete.run.toml").toString())?.[1] ?? "";
  user.write(
    "excel.csv",
    Buffer.from("\ufeff" + list.replaceAll(",", ";").replaceAll("\n", "\r\n"), "utf16le"),
  );
  user.write("short.seeds.csv", list.split("\n").toSpliced(7, 6).join("\n"));
  user.write("notes.txt", "<img src=x>");
  user.write("mended/short.seeds.csv", list);
  await user.open("#check");
  await user.fill({ "A run’s files": true });

  await giveOnly(user, "excel.csv");
  assert.match(await verdict(user), /^Consistent/);
  await user.fill({ "Fingerprint, if you have a printed page": fingerprint });
  assert.equal(
    await user.page.locator(".verdict").count(),
    0,
    "a verdict stands only beside what it is about",
  );
  await user.press(/^Verify$/);
  assert.match(await verdict(user), /^Verified/);
  await user.fill({ "Fingerprint, if you have a printed page": "12 34" });
  await user.press(/^Verify$/);
  assert.match(await user.problemOf("fingerprints"), /not a fingerprint.*foot of a page\)\.$/);
  await user.fill({ "Fingerprint, if you have a printed page": "" });

  await giveOnly(user, "short.seeds.csv", "fete.run.toml");
  assert.match(await verdict(user), /^Failed/);
  await user.fill({ Files: ["mended/short.seeds.csv"] });
  await user.sees("Verified");
  await giveOnly(user, "notes.txt");
  assert.match(
    await user.page.getByRole("alert").filter({ hasText: "notes.txt" }).innerText(),
    /seed list|header|column/,
  );
});

story("a log is held to its signed head, and a claim is judged from it", async (user) => {
  user.command("bingo -n 5 --seed check -o fete.pdf");
  const answers = user.command(
    "call --list fete.seeds.csv --log night.log --format json",
    `start\nmix a\n${"draw\n".repeat(90)}1-1\naward\nend\n`,
  );
  const { head } = JSON.parse(answers.trim().split("\n").at(-1) ?? "");
  user.write("cut.log", user.read("night.log").toString().split("\n").slice(0, 20).join("\n") + "\n");
  await user.open("#check");
  await user.fill({ "A run’s files": true });
  await giveOnly(user, "night.log");
  assert.match(await verdict(user), /^NOT CHECKED against the lists/);
  await user.fill({ "A claim": true, "Serial, book, name or seed": "1-1" });
  await user.press("Judge the claim");
  await user.sees("there is no such file");
  await user.fill({ "A run’s files": true });
  await user.fill({ Files: ["fete.seeds.csv", "fete.run.toml"] });
  await user.sees("Consistent");
  await user.fill({ "Head of the log": head });
  await user.press(/^Verify$/);
  assert.match(await verdict(user), /^Verified: The log is the one that was signed/);
  await user.fill({ "A claim": true, Prize: "Line" });
  await user.press("Judge the claim");
  await user.page.locator(".warning", { hasText: "Line was given on call 90" }).waitFor();
  await user.fill({ "A run’s files": true, "Head of the log": head });
  await giveOnly(user, "cut.log", "fete.seeds.csv", "fete.run.toml");
  assert.match(await verdict(user), /^Failed/);

  await user.fill({ "A claim": true, "Serial, book, name or seed": "2-1", Prize: "Full house" });
  await user.press("Judge the claim");
  assert.match(await verdict(user), /^No: .*has NOT won FULL HOUSE/);
});

story("a claim is judged from typed calls, and the winners are those of the command", async (user) => {
  user.command("bingo -n 5 --seed check -o fete.pdf");
  const calls = user.read("fete.seeds.csv").toString().split("\n")[1].split(",")[4].split(" ").reverse();
  await user.open("#check");
  await user.fill({
    Files: ["fete.seeds.csv", "fete.run.toml"],
    "Serial, book, name or seed": "1-1",
    Prize: "Line",
  });
  await user.sees("fete.run.toml");
  for (const [called, words] of [
    [calls, /^Yes: /],
    [calls.slice(1), /^No: /],
  ] as const) {
    await user.fill({ "Numbers called, in order": called.join(", ") });
    await user.press("Judge the claim");
    assert.match(await verdict(user), words);
  }
  await user.fill({ "Numbers called, in order": "5 91" });
  await user.press("Judge the claim");
  assert.match(await user.problemOf("calls"), /91/);

  await user.fill({ "Numbers called, in order": calls.join(" ") });
  user.command(`winners --list fete.seeds.csv --prize line --called ${calls.join("~")} -o winners.pdf`);
  user.assertSame(await user.download("All the winners"), ["winners.pdf"]);
  await user.unfold("Sales");
  await user.fill({ "Sold as": "Sheets", "Numbers sold": "2-5" });
  await user.press("Judge the claim");
  assert.match(await verdict(user), /^No: .*NOT SOLD/);
});

story(
  "a seed gives its tickets, or its sudoku with the solution, as the command draws them",
  async (user) => {
    await keepBlobs(user);
    await user.open("#check");
    await user.fill({ "A printed code": true });
    for (const [seed, more] of [
      ["B1-00T6-CY3D-F3KZ-Y3V5", ""],
      ["S1-99Y7-VMYN-TBSQ-EMYT", " --solutions"],
    ]) {
      await user.fill({ "Seed or serial": seed.toLowerCase() });
      await user.press("Look it up");
      assert.equal(
        await shownSvg(user.page.getByAltText(seed)),
        user.command(`show ${seed} --format svg -o -${more}`),
      );
    }
    await user.fill({ "Seed or serial": "B1-00T6-CY3D-F3KZ-Y3V6" });
    await user.press("Look it up");
    assert.match(await user.problemOf("cited"), /seed/);
  },
);

story(
  "a game is chosen from a menu, the night's sales hold for typed calls, and the answer comes into view",
  async (user) => {
    user.write("programme.toml", PROGRAMME);
    user.command("bingo --books 5 --programme programme.toml --seed check -o fete.pdf");
    user.command("call --run fete.run.toml --sold-books 1-2 --log night.log", "start\nmix a\ndraw\nend\n");
    const calls = /-0006-1,(?:[^,]*,){3}([^,]*)/.exec(user.read("fete.seeds.csv").toString())?.[1] ?? "";
    const page = await user.open("#check");
    await page.setViewportSize({ width: 360, height: 640 });
    await user.fill({
      Files: ["fete.run.toml", "night.log"],
      "The calls": "I will give them",
      "Serial, book, name or seed": "3-1",
    });
    await user.fill({ "Numbers called, in order": calls, Game: "Game 2 · Jackpot", Prize: "Line" });
    await user.press("Judge the claim");
    await user.press("Book 3-1");
    assert.match(await verdict(user), /^No: .*-0006-1 was NOT SOLD/);
    await page.locator(":focus", { hasText: "NOT SOLD" }).waitFor();
    const box = await page.locator(".verdict").boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height <= 640);
    await user.unfold("Sales");
    await user.fill({ "Set those aside, and give others": true, "Serial, book, name or seed": "book 3-1" });
    await user.press("Judge the claim");
    assert.match(await verdict(user), /^Yes: /);
  },
);

story("a torn ticket is found by its numbers", async (user) => {
  user.command("bingo -n 5 --seed check -o fete.pdf");
  const [serial, , , , top] = user.read("fete.seeds.csv").toString().split("\n")[8].split(",");
  await user.open("#check");
  await user.fill({ "A torn ticket": true, "Numbers or words that can still be read": top });
  await user.press("Find the ticket");
  await user.sees("choose the run above, or give its files");
  await user.fill({ Files: ["fete.run.toml"] });
  await user.sees("fete.run.toml");
  // On a slow computer the answer comes while the dialog "Working…" is open.
  await user.page.evaluate(`{ const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) { setTimeout(() => post.call(this, message), 1000); }; }`);
  await user.press("Find the ticket");
  await user.page.locator(".result:focus", { hasText: serial }).waitFor();
});

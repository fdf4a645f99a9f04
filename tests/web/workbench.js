// The workbench: marks, the live picture, playing the text, and a hundred games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hm, on } from "./browser.js";
import { begin, button, chooseFile, go, keptGame, press } from "./player.js";

const DUEL = `format: 1
rules: checkerboard
name: A duel
options: {turn-limit: 6}
sides:
  - {name: Blue, edge: south, headquarters: d1, units: [{type: infantry, at: d4}]}
  - {name: Red, edge: north, headquarters: d8, units: [{type: cavalry, at: e6}]}
`;

async function write(page, text) {
  await page.getByLabel("The scenario's text").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

for (const device of ["laptop", "phone"]) {
  test(
    `problems are marked, mended and played on a ${device}`,
    on(device, async (page) => {
      await go(page, "Workbench");
      await write(page, DUEL.replace("infantry", "infantree").replace("e6", "z9"));
      const problems = page.getByRole("list", { name: "Problems" });
      await problems.getByText(/Line 6.*infantree/).waitFor();
      await problems.getByText(/Line 7.*z9/).waitFor();
      assert.deepEqual(await page.locator(".cm-lintRange-error").allTextContents(), [
        "infantree",
        "z9",
      ]);
      assert.ok(await button(page, "Play it").isDisabled());

      await press(page, button(problems, /Line 6/));
      await page.keyboard.insertText("artillery");
      await problems.getByText("Line 6").waitFor({ state: "detached" });
      await press(page, button(problems, /Line 7/));
      await page.keyboard.insertText("e6");
      await page.locator(".preview:not(.stale) .hm-unit.hm-artillery").waitFor();
      assert.equal(await page.locator(".preview .hm-units .hm-unit").count(), 2);

      await press(page, button(page, "Play it"));
      await begin(page, ["human", "human"]);
      assert.deepEqual(
        (await keptGame(page)).units.map(({ type }) => type),
        ["artillery", "cavalry"],
      );
    }),
  );
}

test(
  "a hundred games are those of the library, and the draft is kept",
  on("laptop", async (page) => {
    await go(page, "Workbench");
    await write(page, DUEL);
    await page.reload();
    await page.locator(".preview").filter({ hasText: "A duel" }).waitFor();
    await button(page, "Run a hundred games").click();
    const balance = page.getByRole("region", { name: "Balance" });
    await balance.getByText("100 games").waitFor();
    const { side_wins: wins } = hm.simulate(hm.Scenario.parse(DUEL), { games: 100, seed: 1 });
    assert.match(
      await balance.innerText(),
      new RegExp(`Blue won ${wins[0]} [^]*Red won ${wins[1]} `),
    );
  }),
);

test(
  "a file that is not UTF-8 is refused, and a replaced text comes back after a visit elsewhere",
  on("laptop", async (page) => {
    const draft = () => page.evaluate(() => localStorage.getItem("horsemusket.draft"));
    await go(page, "Workbench");
    await write(page, DUEL);
    await chooseFile(page, "old.yaml", Buffer.from("name: Gué", "latin1"));
    await page.getByRole("alert").getByText("old.yaml is not text in UTF-8").waitFor();
    assert.equal(await draft(), DUEL);

    await page.getByLabel("Start from").selectOption("A first scenario");
    assert.notEqual(await draft(), DUEL);
    await go(page, "Battles");
    await page.locator(".lobby").waitFor();
    await go(page, "Workbench");
    await page.locator(".cm-editor").waitFor();
    await button(page, "Undo").click();
    assert.equal(await draft(), DUEL);
  }),
);

test(
  "a bundled scenario opens as its author wrote it",
  on("laptop", async (page) => {
    await go(page, "Workbench");
    await page.getByLabel("Start from").selectOption("checkerboard/bunker-hill");
    await page.locator(".cm-content").getByText("17 June 1775").waitFor();
    await page.locator(".preview:not(.stale)").filter({ hasText: "Bunker Hill" }).waitFor();
  }),
);

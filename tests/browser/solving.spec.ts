import { HARD } from "./hard-board.ts";
import { expect, test } from "./support.ts";

test("a long solve shows its bound, stops, goes on, and gives way to an edit", async ({ app }) => {
  await app.open(HARD);
  await expect(app.answer).toContainText(/Solving.*At least \d+ turns/);
  await app.button("Stop").click();
  await expect(app.answer).toContainText(/Undecided.*At least \d+ turns/);
  await app.button("Search 30 s more").click();
  await expect(app.answer).toContainText("Solving");
  await app.button("Clear walls").click();
  await expect(app.answer).toContainText("The fewest possible");
});

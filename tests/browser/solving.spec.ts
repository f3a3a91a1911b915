import { carts, expect, test } from "./support.ts";

// Red has to fill its room almost to the last cell. The solver takes minutes over this, if not more.
const HARD = carts(
  `00000000005555555555555555555555
   00000500005555555555555555555555
   00000000005555555555555555555555
   00000000005555555555555555555555
   50000050005555555555555555555555
   00000000005555555555555555555555
   00000001005555555555555555555555
   00000000545555555555555555555555
   00000000005555555555555555555555
   00000000505555555555555555555555
   55555555505555555555555555555555
   55555555500000000000000000000000
   55555555555555555555555555555550
   00000000000000000000000000000000
   05555555555555555555555555555555
   00000000000000000000000000000002
   55555555555555555555555555555553`,
);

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

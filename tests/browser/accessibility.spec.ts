import { expectNoViolations } from "./axe.ts";
import { carts, expect, PHONE, test } from "./support.ts";

const READERS = {
  "English, light, on a desktop": { colorScheme: "light" },
  "Korean, dark, on a phone": { ...PHONE, locale: "ko-KR", colorScheme: "dark" },
};

for (const [reader, options] of Object.entries(READERS)) {
  test.describe(reader, () => {
    test.use(options);

    test("axe reports nothing", async ({ app, page }) => {
      await app.open();
      await expect(app.answer).toContainText(options.locale ? "7턴" : "7 turns");
      await expectNoViolations(page);
      for (const name of [/^(Examples|예제)$/, /^(Rules|규칙)$/]) {
        await app.button(name).click();
        await expectNoViolations(page);
        await app.press("Escape");
      }
      await app.open(carts("4123"));
      if (options.hasTouch) await app.button("편집").tap();
      await expectNoViolations(page);
    });
  });
}

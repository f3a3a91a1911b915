// Takes the README's screenshot and the Open Graph card from the real page.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { DIST } from "../bundle.ts";
import { announce, main } from "../shell.ts";
import { buildSite } from "../site.ts";
import { getChromium } from "../toolchain/chromium.ts";

const PICTURES = [
  { path: "docs/playground.png", locale: "en-US", width: 1100, height: 680, scale: 1.5 },
  { path: "web/app/static/card.png", locale: "ko-KR", width: 1200, height: 630, scale: 1 },
];

main(async () => {
  await buildSite();
  const browser = await chromium.launch({ executablePath: await getChromium() });
  for (const { path, locale, scale, ...viewport } of PICTURES) {
    const page = await browser.newPage({ locale, viewport, deviceScaleFactor: scale });
    await page.goto(pathToFileURL(`${DIST}/index.html`).href);
    await page.locator('[data-status="optimal"]').waitFor();
    await page.getByRole("slider").fill("4");
    await page.getByRole("slider").blur();
    await page.screenshot({ path });
    announce(`Wrote ${path}`);
  }
  await browser.close();
});

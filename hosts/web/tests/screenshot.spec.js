// Prints the median time of Playwright's own screenshot comparison, of the launcher in the web version.

import { expect, test } from "@playwright/test";

import { DESKTOP, SITE, launch } from "./support/browser.js";
import { serve } from "./support/server.js";

const COMPARISONS = 41;

test("the launcher", async () => {
  const [site, browser] = await Promise.all([serve(SITE), launch()]);
  try {
    const page = await browser.newPage({ ...DESKTOP, viewport: { width: 640, height: 360 }, locale: "en-GB" });
    await page.goto(site.url);
    await page.waitForFunction(() => window.isocade?.report().asleep);
    await page.screenshot({ path: test.info().snapshotPath("launcher.png", { kind: "screenshot" }) });
    const times = [];
    while (times.length < COMPARISONS) {
      const started = performance.now();
      await expect(page).toHaveScreenshot("launcher.png");
      times.push(performance.now() - started);
    }
    console.log(`${times.sort((a, b) => a - b)[(COMPARISONS - 1) / 2]} ms`);
  } finally {
    await browser.close();
    site.close();
  }
});

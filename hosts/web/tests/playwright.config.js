// For screenshot.spec.js, the one file that Playwright's own runner runs.

import { SHOTS } from "./support/browser.js";

export default {
  testMatch: "*.spec.js",
  reporter: "list",
  outputDir: `${SHOTS}/playwright`,
  snapshotPathTemplate: `${SHOTS}/playwright/{arg}{ext}`,
};

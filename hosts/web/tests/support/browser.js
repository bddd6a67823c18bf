// Chromium, posing as a phone or as a desktop.

import { chromium } from "playwright-core";

export const { ISOCADE_SITE: SITE, ISOCADE_SHOTS: SHOTS, ISOCADE_CHROMIUM: CHROMIUM } = process.env;

export const PORTRAIT = { width: 360, height: 780 };
export const LANDSCAPE = { width: 780, height: 360 };
export const PHONE = {
  viewport: PORTRAIT,
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: "en-GB",
};
export const DESKTOP = {
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 1,
  isMobile: false,
  hasTouch: false,
};

export function launch() {
  if (!SITE) throw new Error("run this through scripts/web-test");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

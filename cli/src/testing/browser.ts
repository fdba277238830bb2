import { chromium } from 'playwright-core';
import { onTestFinished, test } from 'vitest';
import { findBrowser, ONLY_LOOPBACK } from '../releases/find-browser';

const executablePath = await findBrowser();

export const withBrowser = test.skipIf(!executablePath);

/** It closes when the test ends. */
export async function openBrowser() {
  const browser = await chromium.launch({ executablePath, args: [ONLY_LOOPBACK] });
  onTestFinished(() => browser.close());
  return browser;
}

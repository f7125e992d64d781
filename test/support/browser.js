import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import which from 'which';
import { needProgram } from './programs.js';

const COMMANDS = process.env.CHROMIUM ? [process.env.CHROMIUM] : ['chromium', 'chromium-browser', 'google-chrome'];

let browser;
afterAll(async () => (await browser)?.close());

/** Opens a file in headless Chromium. The test fails if the page logs an error or asks for anything else. */
export async function openPage(context, file, { hash = '', ...options } = {}) {
  if (!browser) {
    const executablePath = await which(await needProgram(context, ...COMMANDS));
    browser = chromium.launch({ executablePath });
  }
  const page = await (await browser).newPage({ offline: true, ...options });
  const url = pathToFileURL(file).href;
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => request.url().split('#')[0] !== url && problems.push(`asked for ${request.url()}`));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url + hash);
  return page;
}

// Opens a file in the Chromium named by CHROMIUM, with no network, and notes all that goes wrong.
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export async function withPage(path, work) {
    const browser = await chromium.launch({
        executablePath: process.env.CHROMIUM,
        args: ['--disable-gpu', '--disable-quic'],
    });
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, offline: true });
    const faults = [];

    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
    try {
        if (path) {
            await page.goto(pathToFileURL(path).href);
        }
        return { ...(await work(page)), faults };
    } finally {
        await browser.close();
    }
}

// node explore.js PAGE FRAME SEARCH: zooms, searches and sorts, and prints what each step showed.
import { withPage } from './browser.js';

const [path, name, search] = process.argv.slice(2);
const seen = await withPage(path, {}, async (page) => {
    const frames = (selector) => page.$$eval(selector, (all) => Object.fromEntries(all.map((frame) => [
        frame.textContent,
        { share: Math.round(100 * frame.offsetWidth / frame.parentNode.offsetWidth), hue: Number(frame.style.getPropertyValue('--hue')) },
    ])));
    const names = () => page.locator('tbody td:first-child').allTextContents();
    const steps = { start: await frames('.frame'), rows: await names() };

    await page.locator('.frame').getByText(name, { exact: true }).click();
    steps.zoomed = await frames('.frame:not(.above)');
    await page.getByRole('button', { name: 'Zoom out' }).click();
    steps.reset = await frames('.frame');
    await page.getByRole('button', { name: 'Name' }).click();
    steps.rowsByName = await names();
    await page.getByRole('searchbox').fill(search);
    return { ...steps, matches: await frames('.match'), rowsFound: await names(), status: await page.getByRole('status').textContent() };
});
console.log(JSON.stringify(seen));

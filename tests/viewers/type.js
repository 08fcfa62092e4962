// node type.js PAGE TEXT: types into the search and deletes it again, and prints each key's time until it is painted.
import { withPage } from './browser.js';

const [path, text] = process.argv.slice(2);
const seen = await withPage(path, async (page) => {
    await page.getByRole('searchbox').focus();
    await page.evaluate(() => {
        addEventListener('keydown', ({ timeStamp }) => {
            const paint = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            window.painted = paint.then(() => performance.now() - timeStamp);
        });
    });
    const milliseconds = [];
    for (const key of [...text, ...Array(text.length).fill('Backspace')]) {
        await page.keyboard.press(key);
        milliseconds.push(await page.evaluate(() => window.painted));
    }
    return { milliseconds };
});
console.log(JSON.stringify(seen));

// node look.js PAGE WIDTH SCHEME [SCREENSHOT]: prints what a page shows.
import { withPage } from './browser.js';

const [path, width, colorScheme, screenshot] = process.argv.slice(2);
const seen = await withPage(path, { viewport: { width: Number(width), height: 900 }, colorScheme }, async (page) => {
    const facts = await page.evaluate(async () => {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        return {
            readyMs: performance.now(),
            text: document.querySelector('main').innerText,
            charts: [...document.querySelectorAll('figure:has(svg, table)')].map((figure) => figure.dataset.chart),
            hasUnknownFigure: [...document.querySelectorAll('svg')].some((chart) =>
                /NaN|undefined/.test(chart.outerHTML),
            ),
            frames: document.querySelectorAll('.frame').length,
            scrollsSideways: document.documentElement.scrollWidth > innerWidth,
            background: getComputedStyle(document.body).backgroundColor,
        };
    });
    if (screenshot) {
        await page.screenshot({ path: screenshot, fullPage: facts.frames === 0 });
    }
    return facts;
});
console.log(JSON.stringify(seen));

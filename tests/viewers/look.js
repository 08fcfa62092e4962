// node look.js VIEWS: takes views such as {"narrow": [PATH, 360, "dark"]}, and prints what each shows.
// A fourth value is the path of a screenshot to save.
import { pathToFileURL } from 'node:url';
import { withPage } from './browser.js';

async function look() {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return {
        readyMs: performance.now(),
        text: document.querySelector('main').innerText,
        charts: [...document.querySelectorAll('figure:has(svg, table)')].map((figure) => figure.dataset.chart),
        hasUnknownFigure: [...document.querySelectorAll('svg')].some((chart) => /NaN|undefined/.test(chart.outerHTML)),
        frames: document.querySelectorAll('.frame').length,
        scrollsSideways: document.documentElement.scrollWidth > innerWidth,
        background: getComputedStyle(document.body).backgroundColor,
    };
}

const views = Object.entries(JSON.parse(process.argv[2]));
const seen = await withPage(null, async (page) => {
    const sights = {};

    for (const [name, [path, width, colorScheme, screenshot]] of views) {
        await page.goto('about:blank');
        await page.setViewportSize({ width, height: 900 });
        await page.emulateMedia({ colorScheme });
        await page.goto(pathToFileURL(path).href);
        sights[name] = await page.evaluate(look);
        if (screenshot) {
            await page.screenshot({ path: screenshot, fullPage: sights[name].frames === 0 });
        }
    }
    return sights;
});
console.log(JSON.stringify(seen));

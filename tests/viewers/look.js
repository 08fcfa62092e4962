// node look.js VIEWS: takes views such as {"narrow": [PATH, 360, "dark"]}, and prints what each shows.
// A fourth value is the path of a screenshot to save. A path may end in a "#" and an address.
import { pathToFileURL } from 'node:url';
import { withPage } from './browser.js';

async function look() {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const plots = [...document.querySelectorAll('figure svg')].filter((plot) => plot.checkVisibility());
    const all = (plot, selector) => [...plot.querySelectorAll(selector)];
    const place = (element) => element.getBoundingClientRect();
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 3 && b.top < a.bottom - 3;
    const isSpoiled = (text, i, texts) =>
        place(text).left < place(text.ownerSVGElement).left ||
        place(text).right > place(text.ownerSVGElement).right ||
        texts.slice(0, i).some((other) => overlap(place(text), place(other)));
    const wording = (text) => text.firstChild?.textContent;
    // This is WCAG's ratio, between a stroke and the card that shows through it.
    const contrast = (shape) => {
        const channels = (color) => color.match(/[\d.]+/g).map((value) => value / 255);
        const luminance = ([red, green, blue]) => 0.2126 * red ** 2.2 + 0.7152 * green ** 2.2 + 0.0722 * blue ** 2.2;
        const { stroke, opacity } = getComputedStyle(shape);
        const card = channels(getComputedStyle(shape.closest('.card')).backgroundColor);
        const ink = channels(stroke).map((value, i) => opacity * value + (1 - opacity) * card[i]);
        const ratio = (luminance(ink) + 0.05) / (luminance(card) + 0.05);
        return Math.max(ratio, 1 / ratio);
    };

    return {
        plots: plots.map((plot) => ({
            title: plot.closest('figure').previousElementSibling.textContent,
            labels: all(plot, '.label').map(wording),
            texts: all(plot, 'text').map(wording),
            marks: all(plot, '.mark, .gap').map((mark) => mark.classList[mark.classList.length - 1]),
            outliers: all(plot, '.outliers').map((dots) => dots.getAttribute('d').split('M').length - 1),
            contrasts: all(plot, '.dots').map(contrast),
            bands: all(plot, '.threshold').map((band) => place(band).width),
            caption: plot.closest('figure').querySelector('figcaption')?.textContent,
            isInView: place(plot).top >= 0 && place(plot).bottom <= innerHeight,
        })),
        spoiledTexts: plots.flatMap((plot) => all(plot, 'text').filter(isSpoiled).map(wording)),
        firstScreen: [...document.querySelectorAll('main > :is(h1, h2, p)')]
            .filter((element) => place(element).bottom + scrollY <= innerHeight)
            .map((element) => element.textContent)
            .slice(1),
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
        await page.goto(pathToFileURL(path).href.replace('%23', '#'));
        sights[name] = await page.evaluate(look);
        if (screenshot) {
            await page.screenshot({ path: screenshot, fullPage: sights[name].frames === 0 });
        }
    }
    return sights;
});
console.log(JSON.stringify(seen));

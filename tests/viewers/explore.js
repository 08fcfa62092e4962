// node explore.js STEPS: takes steps such as {"zoomed": ["frame", "render"]}, and prints what is shown after each.
// The first is ["open", PATH].
import { pathToFileURL } from 'node:url';
import { withPage } from './browser.js';

function look() {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const texts = (selector) => all(selector).map((element) => element.textContent);
    const rows = (selector) => all(selector).map((row) => [...row.cells].map((cell) => cell.textContent).join(' | '));
    const isInView = (element) => {
        const { left, top, width } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(left + Math.min(width / 2, 50), top + 5));
    };

    return {
        frames: all('.frame:not(.above)').map(
            (frame) => `${frame.textContent} ${Math.round(parseFloat(frame.style.width))}`,
        ),
        hues: Object.fromEntries(
            all('.frame').map((frame) => [frame.textContent, Number(frame.style.getPropertyValue('--hue'))]),
        ),
        matches: texts('.match'),
        hiding: texts('.hides-match'),
        details: all('.details')
            .map((bar) => [...bar.childNodes].map((part) => part.textContent).join(': '))
            .join(),
        legend: all('.legend')
            .map((legend) => legend.innerText)
            .join('\n'),
        status: texts('.status').join(),
        rows: rows('.rows tr'),
        lines: rows('.lines tr'),
        operations: rows('.operations tr'),
        panel: [...texts('.panel h3, .panel .facts'), ...rows('.panel tr')],
        notes: texts('.panel .note'),
        focus:
            document.activeElement === document.body
                ? null
                : (document.activeElement.ariaLabel ?? document.activeElement.textContent),
        disabled: texts('button:disabled'),
        inView: Object.fromEntries(
            ['.flame', '.match', '.panel h3', '.source tr:has(td)'].map((selector) => [
                selector,
                all(selector).filter(isInView).length,
            ]),
        ),
        metric: all('select[aria-label=Metric]')[0]?.value,
        choices: all('select').map((menu) => [...menu.options].map(({ value }) => value).join(' ')),
        text: document.querySelector('main').innerText,
        address: decodeURIComponent(location.hash),
        sideways: [document.documentElement, ...all('.scrolls, .source')].some(
            (box) => box.scrollWidth > box.clientWidth,
        ),
    };
}

function actionsOn(page) {
    const frame = (name) => page.locator('.frame:not(.in-lane)').getByText(name, { exact: true }).first();
    const button = (name) => page.getByRole('button', { name, exact: true }).first();

    return {
        open: (path, address = '') =>
            page.goto('about:blank').then(() => page.goto(pathToFileURL(path).href + address)),
        frame: (name) => frame(name).click(),
        double: (name) => frame(name).dblclick(),
        button: (name) => button(name).click(),
        heading: (name) => page.locator('th button').getByText(name, { exact: true }).first().click(),
        select: (name, value) => page.getByRole('combobox', { name }).selectOption(value),
        search: (text) => page.getByRole('searchbox').fill(text),
        focus: (selector) => page.locator(selector).first().focus(),
        keys: async (...keys) => {
            for (const key of keys) {
                await page.keyboard.press(key);
            }
        },
        drag: async (from, to) => {
            const { x, y, width } = await page.locator('.flame').boundingBox();
            await page.mouse.move(x + from * width, y + 10);
            await page.mouse.down();
            await page.mouse.move(x + to * width, y + 10, { steps: 3 });
            await page.mouse.up();
        },
        blur: () => page.evaluate(() => document.activeElement.blur()),
        address: (address) => page.evaluate((hash) => void (location.hash = hash), address),
        back: () => page.goBack(),
        reload: () => page.reload(),
        width: (width) => page.setViewportSize({ width, height: 900 }),
    };
}

const steps = Object.entries(JSON.parse(process.argv[2]));
const seen = await withPage(null, async (page) => {
    const actions = actionsOn(page);
    const sights = {};

    for (const [name, [action, ...values]] of steps) {
        await actions[action](...values);
        await page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
        );
        sights[name] = await page.evaluate(look);
    }
    return sights;
});
console.log(JSON.stringify(seen));

// Draws each figure that the command has left data for.
import { bars, changes, commits, curves, distribution, series } from './charts.js';
import { Explorer } from './explorer.js';
import { keepTablesFitted } from './tables.js';

const CHARTS = { bars, changes, commits, curves, distribution, series };
let explorers = 0;

/**
 * @param {HTMLElement} figure
 * @param {string} prefix Of an explorer's keys in the address.
 */
function draw(figure, prefix) {
    const data = JSON.parse(figure.firstChild.textContent);
    const chart = CHARTS[figure.dataset.chart];

    if (chart) {
        chart(figure, data, figure.dataset.unit);
    } else {
        new Explorer(figure, data, prefix);
    }
}

keepTablesFitted(document);
for (const figure of document.querySelectorAll('figure[data-chart]')) {
    const isExplorer = !CHARTS[figure.dataset.chart];
    const prefix = isExplorer && explorers++ ? `${explorers}.` : '';
    const fold = figure.closest('details:not([open])');

    // A recording has dozens, and a closed fold has no width to draw in.
    if (fold && isExplorer) {
        fold.addEventListener('toggle', () => draw(figure, prefix), { once: true });
    } else {
        draw(figure, prefix);
    }
}

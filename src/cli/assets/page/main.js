// Draws each figure that the command has left data for.
import { isAddressed, prefixOf } from './address.js';
import { bars, changes, commits, curves, distribution, series } from './charts.js';
import { Explorer } from './explorer.js';
import { keepTablesFitted } from './tables.js';

const CHARTS = { bars, changes, commits, curves, distribution, series };
const explorers = [];

function dataOf(figure) {
    return JSON.parse(figure.firstChild.textContent);
}

/** A recording has dozens, so one in a closed fold is made only when the reader or the address opens that. */
function addExplorer(figure, index) {
    const prefix = prefixOf(index);
    const fold = figure.closest('details');
    const make = () => (explorers[index] ??= new Explorer(figure, dataOf(figure), prefix));
    const follow = () => {
        if (fold && isAddressed(prefix)) {
            fold.open = true;
        }
        if (explorers[index] || !fold || fold.open) {
            make().follow();
        }
    };

    fold?.addEventListener('toggle', make);
    addEventListener('popstate', follow);
    follow();
}

/** The one that has the focus, or else the nearest to the middle of the window. */
function explorerInUse() {
    const distance = ({ figure }) => {
        const { top, bottom } = figure.getBoundingClientRect();
        return figure.contains(document.activeElement)
            ? -1
            : Math.max(0, top - innerHeight / 2, innerHeight / 2 - bottom);
    };
    return explorers
        .filter(({ figure }) => !figure.closest('details:not([open])'))
        .sort((one, other) => distance(one) - distance(other))[0];
}

const figures = [...document.querySelectorAll('figure[data-chart]')];

keepTablesFitted(document);
for (const figure of figures) {
    CHARTS[figure.dataset.chart]?.(figure, dataOf(figure), figure.dataset.unit);
}
figures.filter((figure) => !CHARTS[figure.dataset.chart]).forEach(addExplorer);
addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !event.defaultPrevented && explorerInUse()?.stepBack()) {
        event.preventDefault();
    }
});

// All about one function: its costs, its lines, its callers and its callees.
import { callsColumns, costColumns, nameColumn } from './columns.js';
import { breakable, button, html } from './dom.js';
import { fullPlace } from './labels.js';
import { sourceOf } from './lines.js';
import { SortedTable } from './tables.js';
import { costAndShare, counted } from './units.js';

const NEIGHBORS_AT_FIRST = 12;

function addNeighbors(panel, grouping, fn, metric, wantsCallers, onChoose) {
    const title = wantsCallers ? 'Callers' : 'Callees';
    const rows = grouping.neighbors(fn, wantsCallers);

    if (rows.length === 0) {
        panel.append(html('p', { class: 'note' }, `No ${title.toLowerCase()}.`));
        return;
    }
    const table = new SortedTable({ onChoose, rowsAtFirst: NEIGHBORS_AT_FIRST });
    const costs = costColumns('Total', 'total', metric, fn.total[metric.index], 'Share');
    const columns = [nameColumn(title), ...callsColumns(grouping), ...costs];

    panel.append(table.element);
    table.show({ rows, columns, order: 'Total' });
}

export function showFunction(parent, grouping, fn, metric, { onChoose, onClose }) {
    const facts = [
        grouping.hasTotals &&
            fn.total[metric.index] !== null &&
            `total ${costAndShare(fn.total[metric.index], metric)}`,
        `self ${costAndShare(fn.self[metric.index], metric)}`,
        fn.calls !== null && counted(fn.calls, 'call'),
    ];
    const panel = parent.appendChild(
        html(
            'section',
            { class: 'panel', tabindex: -1, 'aria-label': fn.name },
            button({ class: 'close', 'aria-label': 'Close' }, '×', onClose),
            html('h3', {}, ...breakable(fn.name)),
            html('p', { class: 'note' }, fullPlace(fn)),
            html('p', { class: 'facts' }, facts.filter(Boolean).join(' · ')),
        ),
    );

    if (grouping.lines && fn.kind !== 'other') {
        panel.append(...sourceOf(grouping, fn, metric));
    }
    if (grouping.hasTotals && fn.kind !== 'other') {
        addNeighbors(panel, grouping, fn, metric, true, onChoose);
        addNeighbors(panel, grouping, fn, metric, false, onChoose);
    }
}

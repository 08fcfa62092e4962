// The table of a profile's queries and outside calls.
import { callsColumns, costColumns, figureColumn, nameColumn } from './columns.js';
import { html } from './dom.js';
import { SortedTable } from './tables.js';

/** For each operation, the nearest functions of the project's own code above it, the costliest first. */
function findSenders({ stacks }, metric) {
    const senders = new Map();
    const nearest = [];

    stacks?.functions.forEach((fn, node) => {
        const above = nearest[stacks.parents[node]];

        nearest[node] = fn.kind === 'own' ? fn : above;
        if (fn.kind === 'operation' && above) {
            const costs = senders.set(fn, senders.get(fn) ?? new Map()).get(fn);
            costs.set(above, (costs.get(above) ?? 0) + stacks.total[metric.index][node]);
        }
    });
    return new Map(
        [...senders].map(([fn, costs]) => [
            fn,
            [...costs.keys()].sort((one, other) => costs.get(other) - costs.get(one)),
        ]),
    );
}

function senderColumn(senders) {
    const key = (fn) => {
        const [first, ...rest] = senders.get(fn) ?? [];
        return (first?.name ?? '') + (rest.length > 0 ? ` and ${rest.length} more` : '');
    };
    return { title: 'From own code', key, cell: (fn) => html('td', { class: 'name' }, key(fn)) };
}

/** Returns a function that takes the table's filters, or null if the grouping has no operations. */
export function showOperations(parent, grouping, metrics, onChoose) {
    const rows = grouping.rows.filter(({ kind }) => kind === 'operation');
    if (rows.length === 0 || !grouping.hasTotals) {
        return null;
    }
    const metric = metrics.find(({ unit }) => unit === 'ns') ?? metrics[0];
    const senders = findSenders(grouping, metric);
    const table = new SortedTable({ onChoose });
    const columns = [
        nameColumn('Operation'),
        ...callsColumns(grouping),
        ...(grouping.hasCalls
            ? [figureColumn('Each', ({ total, calls }) => total[metric.index] / calls, metric.unit)]
            : []),
        ...costColumns('Total', 'total', metric),
        ...(senders.size > 0 ? [senderColumn(senders)] : []),
    ];
    const heading = html('h2', {}, `Queries and outside calls, by ${metric.title}`);
    const section = parent.appendChild(html('section', { class: 'operations' }, heading, table.element));

    table.show({ rows, columns, order: 'Total' });
    return (filters) => {
        section.hidden = table.show(filters) === 0;
    };
}

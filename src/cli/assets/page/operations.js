// The table of a profile's queries and outside calls.
import { callsColumns, costColumns, figureColumn, nameColumn } from './columns.js';
import { breakable, html } from './dom.js';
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
    return { title: 'From own code', key, cell: (fn) => html('td', { class: 'name' }, ...breakable(key(fn))) };
}

export class OperationsTable {
    /** `grouping` is that by function, since the others have no rows for operations. */
    constructor(grouping, metrics, onChoose) {
        Object.assign(this, { grouping, metrics });
        this.rows = grouping.hasTotals ? grouping.rows.filter(({ kind }) => kind === 'operation') : [];
        this.table = new SortedTable({ onChoose });
        this.heading = html('h2');
        this.element = html('section', { class: 'operations' }, this.heading, this.table.element);
    }

    /** It shows a time if there is one, and of two the one that is `chosen`. */
    show(chosen, filters) {
        const metric = [chosen, ...this.metrics].find(({ unit }) => unit === 'ns') ?? chosen;
        const costs = metric !== this.metric && { rows: this.rows, columns: this.columnsFor(metric), order: 'Total' };

        this.metric = metric;
        this.heading.textContent = `Queries and outside calls, by ${metric.title}`;
        this.element.hidden = this.table.show({ ...costs, ...filters }) === 0;
    }

    columnsFor(metric) {
        const { grouping } = this;
        const senders = findSenders(grouping, metric);

        return [
            nameColumn('Operation'),
            ...callsColumns(grouping),
            ...(grouping.hasCalls
                ? [figureColumn('Each', ({ total, calls }) => total[metric.index] / calls, metric.unit)]
                : []),
            ...costColumns('Total', 'total', metric),
            ...(senders.size > 0 ? [senderColumn(senders)] : []),
        ];
    }
}

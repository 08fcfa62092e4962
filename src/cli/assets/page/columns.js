// The columns of the tables of functions. See SortedTable in tables.js.
import { breakable, html } from './dom.js';
import { fullPlace, shortPlace } from './labels.js';
import { percent, quantity, signed } from './units.js';

export function nameColumn(title) {
    const cell = (row) =>
        html(
            'td',
            row.origin ? { title: fullPlace(row), 'data-place': shortPlace(row) } : {},
            html(row.isRow ? 'button' : 'span', {}, ...breakable(row.name)),
        );
    return { title, key: ({ name }) => name, cell };
}

export function figureColumn(title, key, unit) {
    return { title, key, cell: (row) => html('td', { class: 'number' }, quantity(key(row), unit)) };
}

/** A column of costs, and one of their shares of `whole` if the metric has shares. */
export function costColumns(title, member, metric, whole = metric.total, shareTitle = `${title} %`) {
    const key = (row) => row[member][metric.index];
    const cell = (row) => {
        const share = (key(row) ?? NaN) / whole;
        return html('td', { class: 'number share', style: `--share:${100 * share || 0}%` }, percent(share));
    };
    return [figureColumn(title, key, metric.unit), ...(metric.hasShares ? [{ title: shareTitle, key, cell }] : [])];
}

export function callsColumns({ hasCalls }) {
    return hasCalls ? [figureColumn('Calls', ({ calls }) => calls)] : [];
}

export function profileColumns(grouping, metric) {
    return [
        nameColumn('Name'),
        ...callsColumns(grouping),
        ...costColumns('Self', 'self', metric),
        ...(grouping.hasTotals ? costColumns('Total', 'total', metric) : []),
    ];
}

function changeColumn(title, member, write) {
    const changeOf = ({ [member]: [after, before] }) => (after ?? NaN) - before;
    const cell = (row) => {
        const change = changeOf(row);
        const tone = row.verdict || (change > 0 ? 'worse' : change < 0 ? 'better' : 'same');
        return html('td', { class: `number ${member === 'self' ? tone : ''}` }, signed(change, write(change)));
    };
    return { title, key: (row) => Math.abs(changeOf(row)) || 0, cell };
}

export function differenceColumns(grouping, [after, before]) {
    const inUnit = (change) => quantity(change, after.unit);
    const verdicts = {
        title: 'Verdict',
        key: ({ verdict }) => verdict,
        cell: ({ verdict }) => html('td', { class: `number ${verdict}` }, verdict),
    };

    return [
        nameColumn('Name'),
        figureColumn(`Self ${before.side.column}`, ({ self }) => self[before.index], after.unit),
        figureColumn(`Self ${after.side.column}`, ({ self }) => self[after.index], after.unit),
        changeColumn('Change', 'self', inUnit),
        changeColumn(`% of ${before.side.column}`, 'self', (change) => percent(change / before.total)),
        ...(grouping.rows.some(({ verdict }) => verdict) ? [verdicts] : []),
        ...(grouping.hasTotals ? [changeColumn('Total change', 'total', inUnit)] : []),
        ...(grouping.hasCalls
            ? [
                  figureColumn(`Calls ${before.side.column}`, ({ callsBefore }) => callsBefore),
                  figureColumn(`Calls ${after.side.column}`, ({ calls }) => calls),
              ]
            : []),
    ];
}

// The lines of a grouping's functions, as src/cli/views/explorer/lines_data.c writes them.
import { costColumns, figureColumn } from './columns.js';
import { html } from './dom.js';
import { fullPlace, shortName, shortPlace } from './labels.js';
import { SortedTable } from './tables.js';
import { quantity } from './units.js';

const LINES_AT_FIRST = 10;
const NO_LINE = '(no line)';
const NO_TEXT = 'The text of this file cannot be read here. --save-source keeps it in a saved profile.';
const EVALUATED = 'This code was given to eval(), so no file has its text.';
const NO_ROOM = 'The page has no room for the source of this function. "benchseg report --function" shows it.';
const NO_FILE = 'This is not PHP code, so it has no source.';
const NO_COST = 'No cost was recorded on the lines of this function, so its source is left out.';
const COSTS_OF_A_LINE =
    "A line adds up all functions that run it, such as a trait's. Its self cost includes the built-in functions that it calls.";
const SOME_LEFT_OUT = 'The page has no room for the lines of the cheaper functions.';

/** Each listing, and each of its rows, gets the function that it is of, if that has a row. */
function readListings({ lines, rows: functions }) {
    if (lines.read) {
        return lines.read;
    }
    const named = new Map(functions.map((fn) => [fn.name, fn]));
    const placed = new Map(functions.map((fn) => [`${fn.name}\t${fn.origin}`, fn]));

    return (lines.read = lines.listings.map(({ name, origin, hasText, rows }) => {
        const fn = placed.get(`${name}\t${origin}`) ?? named.get(name);
        return {
            fn,
            origin,
            hasText,
            rows: rows.map(([line, text, self, total]) => ({ fn, name, origin, line, text, self, total })),
        };
    }));
}

/** A function that shares all its lines with another, as a closure or a trait's method may, gets that one's listing. */
function listingsOf(grouping, fn) {
    const listings = readListings(grouping);
    const own = listings.filter((listing) => listing.fn === fn);
    const isAround = ({ origin, rows }) => origin === fn.origin && rows.some(({ line }) => line && line === fn.line);

    return own.length > 0 ? own : listings.filter(isAround).slice(0, 1);
}

function listingTable(rows, { index, unit }) {
    const indent = rows.reduce(
        (least, { text }) => (text.trim() ? Math.min(least, text.search(/\S/)) : least),
        Infinity,
    );
    const largest = rows.reduce((most, { total }) => Math.max(most, total?.[index] ?? 0), 0);
    const figure = (costs) => html('td', { class: 'number' }, costs?.[index] ? quantity(costs[index], unit) : '');
    const headings = ['Self', 'Total', 'Line'].map((title) => html('th', { class: 'number' }, title));
    const table = html('table', {}, html('tr', {}, ...headings, html('th', {}, 'Source')));

    for (const { line, text, self, total } of rows) {
        table.append(
            html(
                'tr',
                { style: `--heat:${total?.[index] > 0 ? 6 + (24 * total[index]) / largest : 0}%` },
                figure(self),
                figure(total),
                html('td', { class: 'number' }, line || ''),
                html('td', {}, line ? text.slice(indent) : self ? NO_LINE : '...'),
            ),
        );
    }
    return html('div', { class: 'source card' }, table);
}

/** The elements that show a function's source with its costs, or that say why there is none. */
export function sourceOf(grouping, fn, metric) {
    const note = (text) => html('p', { class: 'note' }, text);
    const isPhp = fn.origin || fn.kind === 'own';
    const listings = isPhp ? listingsOf(grouping, fn) : [];

    if (listings.length === 0) {
        return [note(!isPhp ? NO_FILE : grouping.lines.isAbridged ? NO_ROOM : NO_COST)];
    }
    return listings
        .flatMap(({ origin, hasText, rows }) => [
            ...(origin === fn.origin ? [] : [note(origin)]),
            ...(hasText || !origin ? [] : [note(origin.endsWith("eval()'d code") ? EVALUATED : NO_TEXT)]),
            listingTable(rows, metric),
        ])
        .concat(note(COSTS_OF_A_LINE));
}

function lineCell(row) {
    const place = row.line ? `${shortPlace(row)} · ${shortName(row.name).replace('::', '::\u200b')}` : NO_LINE;
    const text = row.text.trim() || shortName(row.name);

    return html('td', { title: fullPlace(row), 'data-place': place }, html(row.fn ? 'button' : 'span', {}, text));
}

/** The table of the costliest lines. `onChoose` gets the function of one. */
export class LinesTable {
    constructor(onChoose, order) {
        this.order = order;
        this.table = new SortedTable({
            onChoose: (row, from) => row.fn && onChoose(row.fn, from),
            rowsAtFirst: LINES_AT_FIRST,
        });
        this.heading = html('h2');
        this.note = html('p', { class: 'legend' });
        this.element = html('section', { class: 'lines' }, this.heading, this.note, this.table.element);
    }

    /** The filters are for functions. */
    show(grouping, metric, { isWanted, isChosen }, hasNewCosts) {
        this.element.hidden = !grouping.lines;
        if (!grouping.lines) {
            return;
        }
        const costs = hasNewCosts && {
            rows: readListings(grouping).flatMap(({ rows }) => rows.filter(({ total }) => total?.[metric.index])),
            columns: [
                { title: 'Line', key: ({ origin, line }) => origin + String(line).padStart(10), cell: lineCell },
                ...costColumns('Self', 'self', metric),
                figureColumn('Total', ({ total }) => total[metric.index], metric.unit),
            ],
            order: this.order,
        };
        const count = this.table.show({
            ...costs,
            isWanted: ({ fn }) => isWanted(fn ?? { searchText: '' }),
            isChosen: ({ fn }) => isChosen(fn),
        });

        this.element.hidden = count === 0;
        this.heading.textContent = `Lines, by ${metric.title}`;
        this.note.textContent = `${COSTS_OF_A_LINE} ${grouping.lines.isAbridged ? SOME_LEFT_OUT : ''}`;
    }
}

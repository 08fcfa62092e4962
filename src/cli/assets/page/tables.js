// Tables that fit any window, and tables that the reader sorts.
import { button, html, onWidth } from './dom.js';
import { quantity } from './units.js';

const ROWS_AT_FIRST = 25;

function labelCells(table) {
    const [headings, ...rows] = table.rows;
    for (const row of rows) {
        [...row.cells].forEach((cell, i) => {
            cell.dataset.label = headings.cells[i].textContent;
        });
    }
}

/** A table that is too wide for its box wraps its text, first at spaces. As a last resort, each row becomes a block. */
function fit(box) {
    const overflows = () => box.scrollWidth > box.clientWidth;

    box.classList.remove('wrapped', 'broken', 'stacked');
    box.classList.toggle('wrapped', overflows());
    box.classList.toggle('broken', overflows());
    if (overflows()) {
        labelCells(box.querySelector('table'));
        box.classList.add('stacked');
    }
}

export function keepTablesFitted(root) {
    for (const box of root.querySelectorAll('.scrolls')) {
        onWidth(box, () => fit(box));
    }
}

/** A column has a `title`, the `key` that it sorts a row by, and makes a row's `cell`. The first is text. */
export class SortedTable {
    /** `onChoose` gets a row, and a function that gives the focus back to it. */
    constructor({ onChoose, onSort, rowsAtFirst }) {
        this.onChoose = onChoose;
        this.onSort = onSort ?? ((order) => this.show({ order }));
        this.limit = rowsAtFirst ?? ROWS_AT_FIRST;
        this.head = html('tr');
        this.body = html('tbody');
        this.box = html(
            'div',
            { class: 'scrolls' },
            html('table', { class: 'functions' }, html('thead', {}, this.head), this.body),
        );
        this.more = button({ class: 'more' }, '', () => {
            const firstNew = this.limit;

            this.limit *= 5;
            this.show({});
            this.focus(this.listed[firstNew]);
        });
        this.element = html('div', {}, this.box, this.more);
        this.shown = { isWanted: () => true, isChosen: () => false };
        onWidth(this.box, () => fit(this.box));
    }

    /**
     * Changes any of `rows`, `columns`, `order`, `isWanted` and `isChosen`, and returns how many rows are wanted.
     * An order is the title of a column, with a "-" in front to reverse it.
     */
    show(changes) {
        const { rows, columns, order, isWanted, isChosen } = Object.assign(this.shown, changes);

        if (changes.rows || changes.columns || changes.order) {
            this.sort(rows, columns, order);
        }
        const wanted = this.sorted.filter(isWanted);
        const focused = this.listed?.[[...this.body.rows].findIndex((line) => line.contains(document.activeElement))];

        this.listed = wanted.slice(0, this.limit);
        this.body.replaceChildren(...this.listed.map((row) => this.line(row, columns, isChosen(row))));
        if (focused) {
            this.focus(focused, { preventScroll: true });
        }
        this.more.hidden = wanted.length <= this.limit;
        this.more.textContent = `Show more of ${quantity(wanted.length)}`;
        fit(this.box);
        return wanted.length;
    }

    /** The focus goes to the table's first button if the row is not listed, or has none. */
    focus(row, options) {
        (this.body.rows[this.listed.indexOf(row)]?.querySelector('button') ?? this.head.querySelector('button')).focus(
            options,
        );
    }

    sort(rows, columns, order) {
        const isReversed = order.startsWith('-');
        const by = columns.find(({ title }) => title === order.replace(/^-/, '')) ?? columns[0];
        const descends = (by !== columns[0]) !== isReversed;
        const hadFocus = this.head.contains(document.activeElement);

        this.sorted = rows
            .map((row) => [by.key(row) ?? -Infinity, row])
            .sort(([one], [other]) => (descends ? -1 : 1) * ((one > other) - (one < other)))
            .map(([, row]) => row);
        this.head.replaceChildren(
            ...columns.map((column, i) => {
                const next = column === by && !isReversed ? `-${column.title}` : column.title;
                const heading = html(
                    'th',
                    { class: i ? 'number' : '' },
                    button({}, column.title, () => this.onSort(next)),
                );

                heading.ariaSort = column !== by ? null : descends ? 'descending' : 'ascending';
                return heading;
            }),
        );
        if (hadFocus) {
            this.head.querySelector('[aria-sort] button').focus();
        }
    }

    line(row, columns, isChosen) {
        const line = html('tr', { class: isChosen ? 'chosen' : '' }, ...columns.map((column) => column.cell(row)));

        line.onclick = () => getSelection().isCollapsed && this.onChoose(row, (options) => this.focus(row, options));
        return line;
    }
}

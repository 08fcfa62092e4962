// A profile or a difference with its controls. src/cli/views/explorer/explorer.c writes the data.
// A control only changes the address, and show() then brings each part into line with that.
import { Address, isAddressed } from './address.js';
import { differenceColumns, profileColumns } from './columns.js';
import { button, html } from './dom.js';
import { FlameGraph } from './flame.js';
import { BottomUp, Difference, Timeline, TopDown, frameOf, markedFrames } from './frames.js';
import { Grouping } from './grouping.js';
import { LinesTable } from './lines.js';
import { OperationsTable } from './operations.js';
import { showFunction } from './panel.js';
import { SortedTable } from './tables.js';
import { cost, counted, percent } from './units.js';

/** For each: its title, and what one and several of its rows are called. */
const GROUPINGS = {
    symbol: ['Functions', 'function', 'functions'],
    own: ['Own code', 'function', 'functions'],
    class: ['Classes', 'class', 'classes'],
    namespace: ['Namespaces', 'namespace', 'namespaces'],
    package: ['Packages', 'package', 'packages'],
    file: ['Files', 'file', 'files'],
    binary: ['Binaries', 'binary', 'binaries'],
};
const VIEWS = { 'top-down': 'Top-down', 'bottom-up': 'Bottom-up', timeline: 'Timeline' };
const NO_TIMELINE = 'A timeline is of functions or own code, in a trace that was recorded with --html or --timeline.';
const NO_STACKS = 'This profile has no stacks, so there is no flame graph.';
const ABRIDGED = 'The smallest parts are added up as "other", to keep this page small. The totals are exact.';
const METRIC_OF_A_TIMELINE = 'wall_ns';
const UNZOOMED = { zoom: '', stretch: '' };

function menu(label, choices, onChange) {
    const select = html(
        'select',
        { 'aria-label': label },
        ...choices.map(([value, title]) => html('option', { value }, title)),
    );

    select.hidden = choices.length < 2;
    select.onchange = () => onChange(select.value);
    return select;
}

export class Explorer {
    /** `prefix` keeps its keys in the address apart from those of other figures. */
    constructor(figure, data, prefix) {
        const { start, scale = 1 } = data;

        this.figure = figure;
        this.isDifference = figure.dataset.chart === 'difference';
        this.runs = data.runs;
        this.metrics = data.metrics.map((metric, index) => ({
            ...metric,
            index,
            total: metric.total / scale,
            side: data.names?.[1 - index], // a difference has the cost after the change first
        }));
        this.groupings = data.groupings.map((each) => ({
            name: each.name,
            load: () => (each.loaded ??= new Grouping(each, scale)),
        }));
        this.shown = {};
        this.address = new Address(
            prefix,
            {
                metric: start.metric,
                by: start.by,
                view: start.isBottomUp ? 'bottom-up' : 'top-down',
                ...UNZOOMED,
                search: '',
                function: start.chosen.join('\n'),
                sort: this.isDifference
                    ? start.sortsBySelf
                        ? 'Change'
                        : 'Total change'
                    : start.sortsBySelf
                      ? 'Self'
                      : 'Total',
            },
            () => this.show(this.address.state),
        );
        this.build(data);
        this.show(this.address.state);
    }

    /** Shows what the address says. If that is a link, it also scrolls to the chosen function or else to the graph. */
    follow() {
        this.show(this.address.state);
        if (this.address.isNew && (isAddressed(this.address.prefix) || this.chosen.length > 0)) {
            this.flame.element.scrollIntoView({ block: 'nearest' });
            this.controls.scrollIntoView({ block: 'nearest' });
            this.scrollToChosen(this.frameOfChosen());
        }
    }

    frameOfChosen() {
        return this.view && this.chosen.length > 0 ? frameOf(this.view, this.chosen[0]) : null;
    }

    /** As much of its panel comes into view as there is room for beneath its frame. */
    scrollToChosen(frame) {
        this.panels.firstChild?.scrollIntoView({ block: 'nearest' });
        this.panels.querySelector('h3')?.scrollIntoView({ block: 'nearest' });
        if (frame) {
            this.flame.scrollTo(frame);
        }
    }

    build({ start }) {
        const choose = (fn, refocus) => this.choose(fn, refocus);

        this.flame = new FlameGraph((frame, how) => this.zoom(frame, how));
        this.table = new SortedTable({
            onChoose: choose,
            onSort: (sort) => this.address.change({ sort }, false),
            rowsAtFirst: start.rows,
        });
        this.note = html('p', { class: 'note' });
        this.heading = html('h2');
        this.panels = html('div', { class: 'panels' });
        this.lines = new LinesTable(choose, start.sortsBySelf ? 'Self' : 'Total');
        const tables = html(
            'div',
            {},
            this.lines.element,
            html('section', { class: 'rows' }, this.heading, this.table.element),
        );

        this.controls = this.buildControls();
        this.figure.append(
            this.controls,
            this.status,
            this.flame.element,
            this.note,
            html('div', { class: 'beneath' }, this.panels, tables),
        );
        if (!this.isDifference) {
            const [functions] = this.groupings;

            this.operations = new OperationsTable(functions.load(), this.metrics, (fn, refocus) =>
                this.choose(fn, refocus, functions.name),
            );
            tables.append(this.operations.element);
        }
    }

    buildControls() {
        const metrics = this.isDifference
            ? []
            : this.metrics.map(({ name, title }) => [name, title[0].toUpperCase() + title.slice(1)]);

        this.metricMenu = menu('Metric', metrics, (metric) =>
            this.address.change({
                metric,
                ...(this.view instanceof Timeline ? { view: 'top-down', ...UNZOOMED } : {}),
            }),
        );
        this.groupingMenu = menu(
            'Grouping',
            this.groupings.map(({ name }) => [name, GROUPINGS[name][0]]),
            (by) => this.address.change({ by, ...UNZOOMED }),
        );
        this.viewButtons = Object.entries(VIEWS).map(([view, title]) =>
            button({ value: view }, title, () => this.address.change({ view, ...UNZOOMED })),
        );
        this.views = html('div', { class: 'switch', role: 'group', 'aria-label': 'View' }, ...this.viewButtons);
        this.zoomOut = button({}, 'Zoom out', () => this.address.change(UNZOOMED));
        this.search = html('input', {
            type: 'search',
            placeholder: 'Search names and files',
            'aria-label': 'Search names and files',
        });
        this.search.oninput = () => this.address.change({ search: this.search.value }, false);
        this.search.addEventListener('keydown', ({ key }) => key === 'Enter' && this.zoomToNextMatch());
        this.next = button({}, 'Next match', () => this.zoomToNextMatch());
        this.status = html('p', { class: 'note status', role: 'status' });
        return html(
            'div',
            { class: 'controls' },
            this.metricMenu,
            this.groupingMenu,
            this.views,
            this.zoomOut,
            html('div', { class: 'search' }, this.search, this.next),
        );
    }

    /** Clears the search, or else the chosen function, or else the zoom. Returns whether there was one. */
    stepBack() {
        if (this.shown.search) {
            this.address.change({ search: '' }, false);
        } else if (this.chosen.length > 0) {
            this.closePanels();
        } else if (!this.zoomOut.disabled) {
            this.address.change(UNZOOMED);
        } else {
            return false;
        }
        return true;
    }

    zoom(frame, { chooses, stretch } = {}) {
        const choice = chooses ? { function: frame.fn.isRow && frame.parent ? frame.fn.key : '' } : {};
        this.refocus = chooses ? null : this.refocus;
        this.address.change({ zoom: frame.path, stretch: stretch?.join('-') ?? '', ...choice });
    }

    zoomToNextMatch() {
        const frames = this.view ? markedFrames(this.view, this.marked) : [];
        if (frames.length > 0) {
            this.zoom(frames[(frames.indexOf(this.flame.focus) + 1) % frames.length]);
        }
    }

    /** `refocus` gives the focus back to the row that was chosen. */
    choose(fn, refocus, by = this.grouping.name) {
        if (!fn.isRow) {
            return;
        }
        this.refocus = refocus;
        this.address.change({ function: fn.key, ...(by === this.grouping.name ? {} : { by, ...UNZOOMED }) });
        this.panels.firstChild?.focus({ preventScroll: true });

        const frame = this.frameOfChosen();
        const zoom = frame && this.flame.zoomFor(frame);

        if (zoom) {
            this.address.change({ zoom: zoom.path, stretch: '' }, false);
        }
        this.scrollToChosen(frame);
    }

    closePanels() {
        const hadFocus = this.panels.contains(document.activeElement);
        const [fn] = this.chosen;

        this.address.change({ function: '' });
        if (hadFocus && this.refocus) {
            this.refocus();
        } else if (hadFocus) {
            this.table.focus(fn, { preventScroll: true });
        }
    }

    show(state) {
        const before = this.shown;
        const grouping = (this.groupings.find(({ name }) => name === state.by) ?? this.groupings[0]).load();
        const metricName = state.view === 'timeline' && grouping.timeline ? METRIC_OF_A_TIMELINE : state.metric;
        const metric = this.metrics.find(({ name }) => name === metricName) ?? this.metrics[0];
        const changed = (...keys) => keys.some((key) => state[key] !== before[key]);
        const hasNewCosts = metric !== this.metric || grouping !== this.grouping;
        const hasNewView = hasNewCosts || changed('view');

        Object.assign(this, { shown: state, metric, grouping, sought: state.search.trim().toLowerCase() });
        if (hasNewView) {
            this.showView(state.view);
        }
        if (hasNewView || changed('zoom', 'stretch')) {
            this.showZoom(state);
        }
        if (hasNewView || changed('search', 'function')) {
            this.showMarks(state);
        }
        if (hasNewCosts || changed('function')) {
            this.showPanels();
        }
        if (hasNewCosts || changed('search', 'function', 'sort')) {
            this.showTables(state.sort, hasNewCosts, changed('sort'));
        }
        this.next.disabled = this.firstMatches.every((frame) => frame === this.flame.focus && !state.stretch);
    }

    showView(wanted) {
        const { grouping, metric } = this;
        const views = {
            'top-down': () =>
                this.isDifference ? new Difference(grouping, ...this.metrics) : new TopDown(grouping, metric),
            'bottom-up': !this.isDifference && (() => new BottomUp(grouping, metric)),
            timeline: grouping.timeline && (() => new Timeline(grouping, this.runs)),
        };
        const name = Object.hasOwn(views, wanted) && views[wanted] ? wanted : 'top-down';

        this.view = grouping.stacks && views[name]();
        if (this.view) {
            const hasKinds = grouping.hasFiles && grouping.rows.some(({ kind, origin }) => origin && kind);

            this.flame.setView(this.view, new Set(hasKinds ? grouping.functions.map(({ kind }) => kind) : []));
        }
        for (const each of this.viewButtons) {
            each.ariaPressed = each.value === name;
            each.disabled = !views[each.value];
            each.title = each.disabled ? NO_TIMELINE : '';
        }
        this.metricMenu.value = metric.name;
        this.groupingMenu.value = grouping.name;
        this.flame.element.hidden = this.zoomOut.hidden = this.next.hidden = !this.view;
        this.views.hidden = !this.view || this.isDifference;
        this.note.textContent = [this.view ? '' : NO_STACKS, grouping.isAbridged ? ABRIDGED : ''].join(' ').trim();
    }

    showZoom({ zoom, stretch }) {
        const [from, to] = stretch.split('-').map(Number);

        if (this.view) {
            this.flame.zoom(this.view.root.follow(zoom), this.view.operations && to > from ? [from, to] : undefined);
        }
        this.zoomOut.disabled = !zoom && !stretch;
    }

    showMarks({ search, function: keys }) {
        this.chosen = this.grouping.withKeys(keys);
        this.marked = new Set(this.sought ? this.grouping.matching(this.sought) : this.chosen);
        this.firstMatches = this.view && this.marked.size > 0 ? markedFrames(this.view, this.marked, 2) : [];
        if (this.view) {
            this.flame.mark(this.marked, Boolean(this.sought));
        }
        if (this.search.value !== search) {
            this.search.value = search;
        }
        this.status.textContent = this.marked.size > 0 ? this.describeMarks() : this.sought && 'No matches';
    }

    /** For one function, this is the figure of its row. */
    describeMarks() {
        const { grouping, metric } = this;
        const rows = [...this.marked].filter(({ isRow }) => isRow);
        const count = counted(this.marked.size, ...GROUPINGS[grouping.name].slice(1));
        const isOne = rows.length === 1 && grouping.hasTotals && rows[0].total[metric.index] !== null;
        const [kind, figure] = isOne
            ? ['total', rows[0].total[metric.index]]
            : grouping.stacks && !grouping.isAbridged
              ? ['total', grouping.stacks.totalOf(this.marked, metric)]
              : ['self', rows.reduce((sum, { self }) => sum + self[metric.index], 0)];
        const share =
            metric.hasShares && metric.total
                ? `, ${percent(figure / metric.total)} of ${metric.side?.text ?? 'the total'}`
                : '';

        return rows.length > 0 ? `${count}: ${kind} ${cost(figure, metric)}${share}` : count;
    }

    showPanels() {
        this.panels.replaceChildren();
        this.panels.hidden = this.isDifference || this.chosen.length === 0;
        for (const fn of this.panels.hidden ? [] : this.chosen) {
            showFunction(this.panels, this.grouping, fn, this.metric, {
                onChoose: (other) => this.choose(other, this.refocus),
                onClose: () => this.closePanels(),
            });
        }
    }

    showTables(sort, hasNewCosts, hasNewOrder) {
        const { grouping, metric } = this;
        const filters = {
            isWanted: ({ searchText }) => searchText.includes(this.sought),
            isChosen: (fn) => this.chosen.includes(fn),
        };
        const columns = this.isDifference
            ? differenceColumns(grouping, this.metrics)
            : profileColumns(grouping, metric);
        const order = columns.some(({ title }) => [title, `-${title}`].includes(sort))
            ? sort
            : this.isDifference
              ? 'Change'
              : 'Self';
        const total = this.isDifference
            ? ''
            : `, ${metric.unit === 'count' ? '' : `${metric.title} `}${cost(metric.total, metric)} in all`;

        this.heading.textContent = GROUPINGS[grouping.name][0] + (this.isDifference ? `, by ${metric.title}` : total);
        this.table.show(hasNewCosts || hasNewOrder ? { ...filters, rows: grouping.rows, columns, order } : filters);
        this.lines.show(grouping, metric, filters, hasNewCosts);
        this.operations?.show(metric, filters);
    }
}

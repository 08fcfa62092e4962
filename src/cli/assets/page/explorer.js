// A profile or a difference with its controls. src/cli/views/explorer/explorer.c writes the data.
// A control only changes the address, and show() then brings each part into line with that.
import { Address } from './address.js';
import { differenceColumns, profileColumns } from './columns.js';
import { button, html } from './dom.js';
import { FlameGraph } from './flame.js';
import { BottomUp, Difference, Timeline, TopDown, markedFrames } from './frames.js';
import { Grouping } from './grouping.js';
import { showOperations } from './operations.js';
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
            () => this.follow(figure),
        );
        this.build(figure, start.rows);
        this.follow(figure);
    }

    /** An address that leads into a closed fold opens it. */
    follow(figure) {
        if (this.address.isGiven) {
            figure.closest('details')?.setAttribute('open', '');
        }
        this.show(this.address.state);
    }

    build(figure, rowsAtFirst) {
        const choose = (fn) => this.choose(fn);

        this.flame = new FlameGraph((frame, how) => this.zoom(frame, how));
        this.table = new SortedTable({
            onChoose: choose,
            onSort: (sort) => this.address.change({ sort }, false),
            rowsAtFirst,
        });
        this.note = html('p', { class: 'note' });
        this.heading = html('h2');
        this.panels = html('div', { class: 'panels' });
        const tables = html('div', {}, html('section', {}, this.heading, this.table.element));

        figure.append(
            this.buildControls(),
            this.status,
            this.flame.element,
            this.note,
            html('div', { class: 'beneath' }, this.panels, tables),
        );
        if (!this.isDifference) {
            this.filterOperations = showOperations(tables, this.groupings[0].load(), this.metrics, (fn) =>
                this.choose(fn, this.groupings[0].name),
            );
        }
        figure.onkeydown = (event) => this.obey(event);
    }

    buildControls() {
        const metrics = this.isDifference
            ? []
            : this.metrics.map(({ name, title }) => [name, title[0].toUpperCase() + title.slice(1)]);

        this.metricMenu = menu('Metric', metrics, (metric) => this.address.change({ metric }));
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
        this.next = button({}, 'Next match', () => this.zoomToNextMatch());
        this.status = html('p', { class: 'note status', role: 'status' });
        return html(
            'div',
            { class: 'controls' },
            this.metricMenu,
            this.groupingMenu,
            this.views,
            this.zoomOut,
            this.search,
            this.next,
        );
    }

    obey(event) {
        if (event.key === 'Escape') {
            event.preventDefault();
            this.address.change(this.shown.search ? { search: '' } : { function: '' }, !this.shown.search);
        } else if (event.key === 'Enter' && event.target === this.search) {
            this.zoomToNextMatch();
        }
    }

    zoom(frame, { chooses, stretch } = {}) {
        const choice = chooses ? { function: frame.fn.isRow && frame.parent ? frame.fn.key : '' } : {};
        this.address.change({ zoom: frame.path, stretch: stretch?.join('-') ?? '', ...choice });
    }

    zoomToNextMatch() {
        const frames = this.view ? markedFrames(this.view, this.marked) : [];
        if (frames.length > 0) {
            this.zoom(frames[(frames.indexOf(this.flame.focus) + 1) % frames.length]);
        }
    }

    choose(fn, by = this.grouping.name) {
        if (fn && !fn.isRow) {
            return;
        }
        this.address.change({ function: fn?.key ?? '', ...(by === this.grouping.name ? {} : { by, ...UNZOOMED }) });
        (this.panels.firstChild ?? this.table.element.querySelector('.chosen button') ?? this.search).focus({
            preventScroll: true,
        });
        this.panels.firstChild?.querySelector('h3').scrollIntoView({ block: 'nearest' });
    }

    show(state) {
        const before = this.shown;
        const changed = (...keys) => keys.some((key) => state[key] !== before[key]);
        const hasNewCosts = changed('metric', 'by');
        const hasNewView = hasNewCosts || changed('view');

        this.shown = state;
        this.metric = this.metrics.find(({ name }) => name === state.metric) ?? this.metrics[0];
        this.grouping = (this.groupings.find(({ name }) => name === state.by) ?? this.groupings[0]).load();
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
            this.showTables(state, hasNewCosts || changed('sort'));
        }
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
            this.flame.setView(
                this.view,
                grouping.hasFiles && grouping.rows.some(({ kind, origin }) => origin && kind),
            );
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
        this.marked = new Set(search ? this.grouping.matching(search) : this.chosen);
        if (this.view) {
            this.flame.mark(this.marked, Boolean(search));
        }
        if (this.search.value !== search) {
            this.search.value = search;
        }
        this.next.disabled = this.marked.size === 0;
        this.status.textContent = this.marked.size > 0 ? this.describeMarks() : search && 'No matches';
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
            showFunction(this.panels, this.grouping, fn, this.metric, (other) => this.choose(other));
        }
    }

    showTables({ search, sort }, isNew) {
        const { grouping, metric } = this;
        const part = search.toLowerCase();
        const filters = {
            isWanted: ({ searchText }) => searchText.includes(part),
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
        this.table.show(isNew ? { ...filters, rows: grouping.rows, columns, order } : filters);
        this.filterOperations?.(filters);
    }
}

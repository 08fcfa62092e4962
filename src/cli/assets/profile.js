// The flame graph and the table of functions. src/cli/views/profile/flame.c writes their data.

const FRAME_HEIGHT = 20;
const LEAST_FRAME_PIXELS = 1.5;
const MAX_ROWS_OF_FRAMES = 300;
const ANCESTORS_SHOWN = 6;
const ROWS_AT_A_TIME = 100;

/** Nodes come after their parents, so one pass backwards adds up the totals. */
function readTree({ functions, nodes }, isDifference) {
    const stride = isDifference ? 4 : 3;
    const column = (place) => Float64Array.from({ length: nodes.length / stride }, (_, i) => nodes[i * stride + place]);
    const [parent, callee] = [column(0), column(1)];
    const before = isDifference ? column(3) : null;
    const self = column(2).map((cost, i) => (isDifference ? cost + before[i] : cost));
    const total = self.slice();
    const width = self.map((cost) => Math.max(cost, 0)); // memory that was freed has none
    const children = new Map();

    for (let node = parent.length - 1; node > 0; node--) {
        for (const costs of isDifference ? [total, width, before] : [total, width]) {
            costs[parent[node]] += costs[node];
        }
        if (!children.get(parent[node])?.push(node)) {
            children.set(parent[node], [node]);
        }
    }
    return { functions, parent, callee, self, total, width, before, children };
}

/** One hue for a class or a binary: warm for code that has a place, cool for built-ins. */
function hueOf([name, place]) {
    let hash = 7;
    for (const character of place || name) {
        hash = (hash * 31 + character.codePointAt(0)) % 9973;
    }
    return place ? 6 + hash % 46 : 190 + hash % 36;
}

/** In a narrow frame, the end of a name says more than its namespace or folder. */
function shortName(name) {
    return name.replace(/^(\w+\\)+/, '').replace(/^(\{closure:|\{file:|class@anonymous:).*\//, '$1');
}

class FlameGraph {
    constructor(tree, unit, onZoom) {
        Object.assign(this, { tree, unit, onZoom, focus: 0, matching: null });
        this.frames = html('div', { class: 'flame' });
        this.details = html('div', { class: 'details' }, tree.before
            ? 'Widths are those of B. Red costs more than in A, and blue less. Click a frame to zoom in.'
            : 'Each frame is as wide as its total cost, with its callees below. Click one to zoom in.');
        this.element = html('div', { class: 'card' }, html('div', { class: 'viewport' }, this.frames), this.details);
        this.frames.onclick = ({ target }) => target.dataset.node && this.zoom(Number(target.dataset.node));
        this.frames.onpointerover = ({ target }) => target.dataset.node && this.describe(Number(target.dataset.node));
    }

    zoom(node) {
        this.focus = node;
        this.draw();
        this.frames.parentNode.scrollTop = 0;
        this.onZoom(node);
    }

    /** Marks the functions that pass a test, and returns their share, with nothing counted twice. */
    mark(test) {
        const { functions, parent, callee, width } = this.tree;
        const inside = new Uint8Array(parent.length);
        let cost = 0;

        this.matching = test && functions.map(test);
        for (let node = 0; test && node < parent.length; node++) {
            inside[node] = inside[parent[node]] || this.matching[callee[node]];
            cost += inside[node] && !inside[parent[node]] ? width[node] : 0;
        }
        this.draw();
        return cost / width[0];
    }

    describe(node) {
        const { functions, callee, self, total, before } = this.tree;
        const [name, place] = functions[callee[node]];
        const change = before && total[node] - before[node];
        const facts = [
            `total ${quantity(total[node], this.unit)} (${percent(total[node] / total[0])})`,
            before ? `change ${signed(change, quantity(change, this.unit))}` : '',
            `self ${quantity(self[node], this.unit)}`,
            place,
        ];
        this.details.replaceChildren(html('b', {}, name), facts.filter(Boolean).join(' · '));
    }

    frame(node, row, left, share, pixels) {
        const { functions, callee, total, before } = this.tree;
        const [name] = functions[callee[node]];
        const room = share * pixels;
        const frame = html('div', { class: 'frame', 'data-node': node },
            room < 24 ? '' : room < 7 * name.length ? shortName(name) : name);

        frame.style.cssText = `top:${row * FRAME_HEIGHT}px;left:${100 * left}%;width:${100 * share}%`;
        frame.style.setProperty('--hue', !before ? hueOf(functions[callee[node]]) : total[node] > before[node] ? 2 : 212);
        if (before) {
            const change = Math.abs(total[node] - before[node]) / Math.max(total[node], before[node], 1);
            frame.classList.add('changed');
            frame.style.setProperty('--strength', Math.min(1, Math.sqrt(2 * change)));
        }
        frame.classList.toggle('match', Boolean(this.matching?.[callee[node]]));
        return frame;
    }

    /** Only what is wide enough to see gets an element, so a tree of any size draws at once. */
    draw() {
        const { parent, width, children } = this.tree;
        const pixels = this.frames.clientWidth;
        const whole = width[this.focus] || 1;
        const drawn = document.createDocumentFragment();
        const above = [];

        for (let node = parent[this.focus]; node >= 0 && above.length < ANCESTORS_SHOWN; node = parent[node]) {
            above.unshift(node);
        }
        above.forEach((node, row) => drawn.appendChild(this.frame(node, row, 0, 1, pixels)).classList.add('above'));

        let row = above.length;
        for (let level = [[this.focus, 0]]; level.length && row < MAX_ROWS_OF_FRAMES; row++) {
            const next = [];
            for (let [node, left] of level) {
                drawn.append(this.frame(node, row, left, node === this.focus ? 1 : width[node] / whole, pixels));
                const visible = (children.get(node) ?? []).filter((child) => width[child] / whole * pixels >= LEAST_FRAME_PIXELS);
                for (const child of visible.sort((a, b) => width[b] - width[a])) {
                    next.push([child, left]);
                    left += width[child] / whole;
                }
            }
            level = next;
        }
        this.frames.style.height = `${row * FRAME_HEIGHT + 6}px`;
        this.frames.classList.toggle('searching', Boolean(this.matching));
        this.frames.replaceChildren(drawn);
    }
}

/** A column has a `title`, the `key` of a row that it sorts by, and makes a row's `cell`. */
class FunctionTable {
    constructor(rows, columns, order, onChoose) {
        Object.assign(this, { rows, columns, order, onChoose, descends: true, test: null, limit: ROWS_AT_A_TIME });
        this.headings = columns.map((column, i) => {
            const heading = html('th', { class: i ? 'number' : '' }, html('button', {}, column.title));
            heading.onclick = () => {
                this.descends = this.order === column ? !this.descends : i > 0;
                this.order = column;
                this.draw();
            };
            return heading;
        });
        this.body = html('tbody');
        this.more = html('button', { class: 'more' });
        this.more.onclick = () => {
            this.limit *= 5;
            this.draw();
        };
        const table = html('table', { class: 'functions' }, html('thead', {}, html('tr', {}, ...this.headings)), this.body);
        this.element = html('div', {}, html('h2', {}, 'Functions'), html('div', { class: 'scrolls' }, table), this.more);
    }

    draw() {
        const { key } = this.order;
        const rows = this.rows.filter(this.test ?? (() => true))
            .sort((a, b) => (this.descends ? -1 : 1) * ((key(a) > key(b)) - (key(a) < key(b))));

        this.headings.forEach((heading, i) => {
            heading.ariaSort = this.columns[i] !== this.order ? null : this.descends ? 'descending' : 'ascending';
        });
        this.body.replaceChildren(...rows.slice(0, this.limit).map((row) => {
            const line = html('tr', {}, ...this.columns.map((column) => column.cell(row)));
            line.onclick = () => getSelection().isCollapsed && this.onChoose(row[0]);
            return line;
        }));
        this.more.hidden = rows.length <= this.limit;
        this.more.textContent = `Show more of ${quantity(rows.length)}`;
    }
}

const NAME_COLUMN = { title: 'Name', key: ([name]) => name, cell: ([name, place]) => html('td', { title: place }, name) };

function costColumn(title, place, unit) {
    return { title, key: (row) => row[place], cell: (row) => html('td', { class: 'number' }, quantity(row[place], unit)) };
}

function shareColumn(title, place, total) {
    const cell = (row) => html('td', { class: 'number share', style: `--share:${100 * row[place] / total || 0}%` }, percent(row[place] / total));
    return { title, key: (row) => row[place], cell };
}

function changeColumn(title, place, unit) {
    const tone = (change) => (change > 0 ? 'worse' : change < 0 ? 'better' : 'same');
    const cell = ({ [place]: change }) => html('td', { class: `number ${tone(change)}` }, signed(change, quantity(change, unit)));
    return { title, key: (row) => Math.abs(row[place]), cell };
}

function explorer(figure, tree, unit, rows, columns, order) {
    const search = html('input', { type: 'search', placeholder: 'Search functions', 'aria-label': 'Search functions' });
    const reset = html('button', { disabled: '' }, 'Zoom out');
    const found = html('span', { class: 'note', role: 'status' });
    const flame = tree && new FlameGraph(tree, unit, (node) => { reset.disabled = node === 0; });
    const table = new FunctionTable(rows, columns, order, (name) => {
        search.value = name;
        search.oninput();
        search.scrollIntoView({ block: 'nearest' });
    });

    search.oninput = () => {
        const part = search.value.toLowerCase();
        table.test = part ? ([name]) => name.toLowerCase().includes(part) : null;
        table.draw();
        const share = flame?.mark(table.test);
        found.textContent = part && flame ? `${percent(share)} of the total` : '';
    };
    reset.onclick = () => flame.zoom(0);
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && flame?.zoom(0));
    figure.append(
        html('div', { class: 'controls' }, search, flame ? reset : '', found),
        flame?.element ?? html('p', { class: 'note' }, 'Callgrind records calls and no stacks, so there is no flame graph.'),
        table.element,
    );
    table.draw();
    if (flame) {
        onWidth(flame.frames, () => flame.draw());
    }
}

function profile(figure, { total, rows, tree }, unit) {
    const [CALLS, SELF, TOTAL] = [2, 3, 4];
    const has = (place) => rows.some((row) => row[place] !== null);
    const self = costColumn('Self', SELF, unit);
    const columns = [
        NAME_COLUMN,
        ...(has(CALLS) ? [costColumn('Calls', CALLS)] : []),
        self,
        shareColumn('Self %', SELF, total),
        ...(has(TOTAL) ? [costColumn('Total', TOTAL, unit), shareColumn('Total %', TOTAL, total)] : []),
    ];
    explorer(figure, tree && readTree(tree, false), unit, rows, columns, self);
}

function difference(figure, { rows, tree }, unit) {
    const change = changeColumn('Change', 4, unit);
    const columns = [
        NAME_COLUMN,
        costColumn('Self A', 2, unit),
        costColumn('Self B', 3, unit),
        change,
        changeColumn('Total change', 5, unit),
        ...(rows.some((row) => row[7] !== null) ? [costColumn('Calls A', 6), costColumn('Calls B', 7)] : []),
    ];
    explorer(figure, tree && readTree(tree, true), unit, rows, columns, change);
}

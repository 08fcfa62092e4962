// A profile by function, by class and so on, as src/cli/views/explorer/grouping_data.c writes it.
// Costs are arrays by metric. A "function" is a class or a package where the profile is grouped so.

const NOMINAL_ROOT = '(all)';

function readFunction([name, origin, line, kind], index) {
    // A name that is copied from PHP code may begin with a backslash.
    const searchText = `\\${name}\n${origin}`.toLowerCase();

    return { index, name, origin, line, kind, key: name, isRow: false, searchText };
}

/** Nodes come after their parents, so one pass backwards adds up a whole tree. */
export function addUp(parents, figures) {
    for (let node = parents.length - 1; node > 0; node--) {
        figures[parents[node]] += figures[node];
    }
    return figures;
}

class Stacks {
    constructor({ nodes, self }, functions, scale) {
        const column = (place) => Array.from({ length: nodes.length / 3 }, (_, i) => nodes[3 * i + place]);

        this.parents = column(0);
        this.functions = column(1).map((index) => functions[index]);
        this.calls = column(2);
        this.self = self.map((costs) => Float64Array.from(costs, (cost) => cost / scale));
        this.total = self.map((costs) => addUp(this.parents, Float64Array.from(costs)).map((cost) => cost / scale));
        this.children = this.parents.map(() => []);
        this.parents.forEach((parent, node) => this.children[parent]?.push(node));
    }

    /** For each node, whether it or one of its callers is marked. */
    within(marked) {
        const isWithin = new Uint8Array(this.parents.length);

        this.parents.forEach((parent, node) => {
            isWithin[node] = isWithin[parent] || marked.has(this.functions[node]);
        });
        return isWithin;
    }

    /** Of some functions with their callees, and nothing counted twice. */
    totalOf(marked, metric) {
        const isWithin = this.within(marked);
        return this.self[metric.index].reduce((sum, cost, node) => sum + (isWithin[node] ? cost : 0), 0);
    }
}

export class Grouping {
    /** The figures of `data` are `scale` times those that are shown. */
    constructor(data, scale) {
        const scaled = (figure) => (figure === null || figure === undefined ? null : figure / scale);
        const rows = data.functions.map((entry, i) =>
            Object.assign(readFunction(entry, i), {
                isRow: true,
                calls: scaled(data.calls[i]),
                self: data.self.map((costs) => scaled(costs[i])),
                total: data.total?.map((costs) => scaled(costs[i])),
                callsBefore: scaled(data.changes?.[i][0]),
                verdict: data.changes?.[i][1],
            }),
        );

        this.name = data.name;
        this.other = readFunction(['(other)', '', 0, 'other'], rows.length);
        this.functions = [...rows, this.other];
        this.functions = this.functions.concat(
            data.timeline?.functions.map((entry, i) => readFunction(entry, rows.length + 1 + i)) ?? [],
        );
        this.stacks = data.stacks && new Stacks(data.stacks, this.functions, scale);
        this.edges = data.edges;
        this.timeline = data.timeline;
        this.lines = data.lines;
        this.hasTotals = Boolean(data.total);
        if (this.stacks?.functions[0].name === NOMINAL_ROOT) {
            this.stacks.functions[0].isRow = false;
        }
        this.rows = rows.filter(({ isRow }) => isRow);
        this.hasCalls = rows.some(({ calls }) => calls !== null);
        this.hasFiles = rows.some(({ origin }) => origin);
        this.isAbridged = rows.at(-1)?.kind === 'other' || Boolean(this.stacks?.functions.includes(this.other));
        this.tellNamesakesApart();
    }

    /** A function's key, which stands in the address, is its name unless another has that too. */
    tellNamesakesApart() {
        const counts = new Map();

        for (const { name } of this.rows) {
            counts.set(name, (counts.get(name) ?? 0) + 1);
        }
        for (const row of this.rows.filter(({ name }) => counts.get(name) > 1)) {
            row.key = `${row.name}\t${row.origin}`;
        }
    }

    /** The keys are separated by line breaks. A name stands for all functions that have it. */
    withKeys(keys) {
        const wanted = new Set(keys.split('\n').flatMap((key) => [key, key.trim().replace(/^\\/, '')]));
        return this.rows.filter(({ key, name }) => wanted.has(key) || wanted.has(name));
    }

    /** `part` is in lower case. */
    matching(part) {
        return this.functions.filter((each) => each !== this.other && each.searchText.includes(part));
    }

    /** The calls between a function and each of its callers, or else each of its callees. */
    neighbors({ index }, wantsCallers) {
        const { ends = [], total } = this.edges ?? {};
        const [near, far] = wantsCallers ? [1, 0] : [0, 1];
        const found = [];

        for (let edge = 0; 3 * edge < ends.length; edge++) {
            if (ends[3 * edge + near] === index) {
                found.push({
                    ...this.functions[ends[3 * edge + far]],
                    calls: ends[3 * edge + 2] || null,
                    total: total.map((costs) => costs[edge]),
                });
            }
        }
        return found.filter(({ name }) => name !== NOMINAL_ROOT);
    }
}

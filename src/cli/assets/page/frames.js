// The three ways to lay a profile out as frames. Each view has a `root`, a `legend`, the `facts` about a frame, and
// `leadsTo(marked)`, which gives a test of whether a frame or any beneath it is of a marked function.
import { addUp } from './grouping.js';
import { cost, costAndShare, counted, percent, quantity, signed } from './units.js';

/** Its `start` and `width` are in the view's unit. Its `id` tells it from its siblings. */
class Frame {
    #children;

    constructor(view, parent, members) {
        Object.assign(this, { view, parent, start: 0 }, members);
    }

    /** From left to right. They are made on demand, as most frames are never seen. */
    get children() {
        return (this.#children ??= this.view.childrenOf(this));
    }

    /** From the root's child down to this frame, as the address has it. */
    get path() {
        const ids = [];
        for (let frame = this; frame.parent; frame = frame.parent) {
            ids.push(frame.id);
        }
        return ids.reverse().join('.');
    }

    /** The frame that a path leads to, or the last one that there is on its way. */
    follow(path) {
        let frame = this;
        for (const id of path.split('.')) {
            const child = frame.children.find((each) => String(each.id) === id);
            if (!child) {
                break;
            }
            frame = child;
        }
        return frame;
    }
}

/** Frames for those that have a width, the widest first. */
function sideBySide(parent, children) {
    let { start } = parent;

    return children
        .filter(({ width }) => width > 0)
        .sort((one, other) => other.width - one.width)
        .map((members) => {
            const frame = new Frame(parent.view, parent, { ...members, id: members.fn.index, start });
            start += frame.width;
            return frame;
        });
}

function hasGivenBack(costs) {
    return costs.some((each) => each < 0) ? ' Widths leave out what was given back, and the figures do not.' : '';
}

export class TopDown {
    constructor({ stacks }, metric) {
        const self = stacks.self[metric.index];

        Object.assign(this, { stacks, metric });
        this.widths = addUp(
            stacks.parents,
            self.map((each) => Math.max(each, 0)),
        );
        this.root = new Frame(this, null, this.membersOf(0));
        this.legend = `Each frame is as wide as its total, with its callees below.${hasGivenBack(self)}`;
    }

    membersOf(node) {
        return { node, fn: this.stacks.functions[node], width: this.widths[node] };
    }

    childrenOf(frame) {
        return sideBySide(
            frame,
            this.stacks.children[frame.node].map((node) => this.membersOf(node)),
        );
    }

    facts({ node, fn }) {
        const { stacks, metric } = this;
        const total = stacks.total[metric.index][node];
        const hasOtherStacks = fn.isRow && fn.total[metric.index] !== total;

        return [
            `total ${costAndShare(total, metric)}`,
            `self ${costAndShare(stacks.self[metric.index][node], metric)}`,
            fn.isRow && stacks.calls[node] !== null && counted(stacks.calls[node], 'call'),
            hasOtherStacks && `on all its stacks ${costAndShare(fn.total[metric.index], metric)}`,
        ];
    }

    leadsTo(marked) {
        const counts = addUp(
            this.stacks.parents,
            Uint32Array.from(this.stacks.functions, (fn) => marked.has(fn)),
        );
        return ({ node }) => counts[node] > 0;
    }
}

/** The metrics are the cost in B and the cost in A. */
export class Difference extends TopDown {
    constructor(grouping, after, before) {
        super(grouping, after);
        this.before = before;
        this.legend = `Widths are those of ${after.side.text}, so what only ${before.side.text} has is in the table alone.`;
    }

    sides({ node }) {
        return [this.before, this.metric].map(({ index }) => this.stacks.total[index][node]);
    }

    facts(frame) {
        const [before, after] = this.sides(frame);
        const change = after - before;
        const share = signed(change, percent(change / this.before.total));
        const span = (...sides) => sides.map((each) => cost(each, this.metric)).join(' to ');
        const whole = frame.fn.isRow && span(...[this.before, this.metric].map(({ index }) => frame.fn.total[index]));

        return [
            `total ${span(before, after)}`,
            `change ${signed(change, cost(change, this.metric))} (${share} of ${this.before.side.text})`,
            whole && whole !== span(before, after) && `on all its stacks ${whole}`,
        ];
    }
}

/** A frame has `parts` of a function's self cost, each with the node of the caller that comes next. */
export class BottomUp {
    constructor(grouping, metric) {
        const { stacks } = grouping;
        const all = { name: '(all)', origin: '', kind: '' };
        const self = stacks.self[metric.index];
        const parts = new Map(grouping.rows.map((fn) => [fn, []]));

        Object.assign(this, { grouping, stacks, metric });
        self.forEach(
            (each, node) => each && parts.get(stacks.functions[node])?.push({ cost: each, next: stacks.parents[node] }),
        );
        for (const [fn, known] of parts) {
            const rest = known.reduce((sum, part) => sum - part.cost, fn.self[metric.index]);
            if (rest) {
                known.push({ cost: rest, next: null }); // on stacks that the page has no room for
            }
        }
        this.leaves = [...parts].map(([fn, its]) => BottomUp.membersOf(fn, its));
        this.root = new Frame(this, null, {
            fn: all,
            cost: metric.total,
            width: this.leaves.reduce((sum, { width }) => sum + width, 0),
        });
        this.legend = `Each function is as wide as its self cost, with its callers below.${hasGivenBack(self)}`;
    }

    static membersOf(fn, parts) {
        const sum = (figureOf) => parts.reduce((total, part) => total + figureOf(part.cost), 0);
        return { fn, parts, cost: sum((each) => each), width: sum((each) => Math.max(each, 0)) };
    }

    childrenOf(frame) {
        if (!frame.parent) {
            return sideBySide(frame, this.leaves);
        }
        const { functions, parents } = this.stacks;
        const callers = new Map();

        for (const { cost: part, next } of frame.parts) {
            const fn = next === null ? this.grouping.other : functions[next];
            if (next === null || fn?.isRow) {
                callers
                    .set(fn, callers.get(fn) ?? [])
                    .get(fn)
                    .push({ cost: part, next: parents[next] ?? -1 });
            }
        }
        return sideBySide(
            frame,
            [...callers].map(([fn, parts]) => BottomUp.membersOf(fn, parts)),
        );
    }

    facts(frame) {
        let leaf = frame;
        while (leaf.parent?.parent) {
            leaf = leaf.parent;
        }
        const figure = costAndShare(frame.cost, this.metric);
        return [
            !frame.parent
                ? `total ${figure}`
                : frame === leaf
                  ? `self ${figure}`
                  : `${figure} of the self cost of ${leaf.fn.name} came through this caller`,
        ];
    }

    leadsTo(marked) {
        const isWithin = this.stacks.within(marked);
        return ({ fn, parts }) => !parts || marked.has(fn) || parts.some(({ next }) => isWithin[next]);
    }
}

export class Timeline {
    constructor({ timeline: { spans, leastNs }, functions }, runs) {
        const callers = [];

        this.frames = [];
        for (let id = 0; 4 * id < spans.length; id++) {
            const [depth, index, start, width] = spans.slice(4 * id, 4 * id + 4);
            const parent = callers[depth - 1] ?? null;

            callers[depth] = new Frame(this, parent, { id, fn: functions[index], start, width, callees: [] });
            parent?.callees.push(callers[depth]);
            this.frames.push(callers[depth]);
        }
        [this.root] = this.frames;
        this.operations = this.frames.filter(({ fn }) => fn.kind === 'operation');
        this.legend = [
            runs > 1
                ? `The calls of the slowest of ${runs} runs, in their order. The tables add up all runs.`
                : 'The calls in their order.',
            leastNs > 0 ? `Those under ${quantity(leastNs, 'ns')} may be missing.` : '',
            'Drag across to zoom in on a stretch.',
        ].join(' ');
    }

    childrenOf(frame) {
        return frame.callees;
    }

    facts({ start, width }) {
        return [
            `began at ${quantity(start, 'ns')}`,
            `took ${quantity(width, 'ns')} (${percent(width / this.root.width)})`,
        ];
    }

    leadsTo(marked) {
        const parents = this.frames.map(({ parent }) => parent?.id);
        const counts = addUp(
            parents,
            Uint32Array.from(this.frames, ({ fn }) => marked.has(fn)),
        );
        return ({ id }) => counts[id] > 0;
    }
}

/** The outermost frames of marked functions, from left to right. */
export function markedFrames(view, marked, limit = 1000) {
    const leadsTo = view.leadsTo(marked);
    const found = [];

    for (const rest = [view.root]; rest.length > 0 && found.length < limit;) {
        const frame = rest.pop();
        if (marked.has(frame.fn)) {
            found.push(frame);
        } else {
            frame.children
                .filter(leadsTo)
                .reverse()
                .forEach((child) => rest.push(child));
        }
    }
    return found;
}

/** The widest frame of a function, or null. Bottom-up, it is the one with its self cost, if it has any. */
export function frameOf(view, fn) {
    const leadsTo = view.leadsTo(new Set([fn]));
    const leaf = view.leaves && view.root.children.find((frame) => frame.fn === fn);
    let widest = null;

    for (const rest = [leaf ?? view.root]; rest.length > 0;) {
        const frame = rest.pop();

        if (frame.width <= (widest?.width ?? -1)) {
            continue;
        }
        if (frame.fn === fn) {
            widest = frame;
        } else {
            frame.children
                .filter(leadsTo)
                .reverse()
                .forEach((child) => rest.push(child));
        }
    }
    return widest;
}

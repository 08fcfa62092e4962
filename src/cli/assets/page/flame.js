// Draws a view of frames.js as a flame graph, for the mouse and for the keyboard.
import { html, onWidth } from './dom.js';
import { fullPlace, labeller } from './labels.js';
import { roundQuantity, ticks } from './units.js';

const FRAME_HEIGHT = 20;
const LEAST_FRAME_PIXELS = 2;
const LEAST_PIXELS_TO_FIND = 6;
const LEAST_PIXELS_FOR_A_LABEL = 24;
const PIXELS_AROUND_A_LABEL = 6;
const LEAST_DRAG_PIXELS = 6;
const MAX_ROWS_OF_FRAMES = 300;
const ANCESTORS_SHOWN = 6;
const EDGE_NOTE = ' A frame with an orange edge has a match beneath it that is not drawn at this zoom.';
const HELP = 'Flame graph. The arrow keys move among the frames, Enter zooms in on one, and Backspace zooms out.';

/** Each kind of function has a band of hues, as its first and their number, and a name for the legend. */
const BANDS = {
    own: [14, 32, 'own code'],
    library: [95, 55, 'libraries'],
    '': [192, 30, 'built into PHP'],
    operation: [282, 1, 'queries and calls out'],
};
const MORE = 2;
const LESS = 212;
const NO_MARKS = { functions: new Set(), leadsTo: () => false };

function hashOf(text) {
    let hash = 7;
    for (const character of text) {
        hash = (hash * 31 + character.codePointAt(0)) % 9973;
    }
    return hash;
}

function swatch(hue, name) {
    return html('span', { class: 'swatch', style: `--hue:${hue}` }, name);
}

export class FlameGraph {
    /** `onZoom` gets a frame, and whether the reader `chooses` its function or wants a `stretch` of a timeline. */
    constructor(onZoom) {
        this.onZoom = onZoom;
        this.axis = html('div', { class: 'axis' });
        this.frames = html('div', { class: 'flame', tabindex: 0, role: 'application', 'aria-label': HELP });
        this.viewport = html('div', { class: 'viewport' }, this.axis, this.frames);
        this.details = html('div', { class: 'details', 'aria-live': 'polite' });
        this.legend = html('p', { class: 'legend' });
        this.element = html('div', {}, html('div', { class: 'card' }, this.viewport, this.details), this.legend);
        this.listenToPointer();
        this.frames.onkeydown = (event) => this.obey(event);
        onWidth(this.frames, () => this.view && this.draw());
    }

    /** `present` has the kinds of its functions. It is empty if the profile does not say whose code they are. */
    setView(view, present) {
        const kinds = Object.entries(BANDS).filter(([kind]) => present.has(kind));
        const swatches = view.sides
            ? [
                  swatch(MORE, `more than in ${view.before.side.text}`),
                  swatch(LESS, `less than in ${view.before.side.text}`),
              ]
            : kinds.map(([, [hue, count, name]]) => swatch(hue + count / 2, name));

        Object.assign(this, { view, hasKinds: present.size > 0, marks: NO_MARKS });
        this.legend.replaceChildren(...swatches, view.legend, html('span', {}, EDGE_NOTE));
    }

    zoom(focus, [from, to] = [focus.start, focus.start + focus.width]) {
        Object.assign(this, { focus, from, length: to - from || 1 });
        this.cursor = focus;
        this.viewport.scrollTop = 0;
        this.draw();
    }

    /** Those that are not marked fade if this `isSearch`. */
    mark(functions, isSearch) {
        this.marks = functions.size > 0 ? { functions, leadsTo: this.view.leadsTo(functions) } : NO_MARKS;
        this.frames.classList.toggle('searching', isSearch);
        this.drawMarks();

        const first = isSearch && this.frames.querySelector('.match, .hides-match');
        if (first) {
            this.scrollDownTo(first);
        }
    }

    scrollDownTo(element) {
        this.viewport.scrollTop = Math.max(0, element.offsetTop + 4 * FRAME_HEIGHT - this.viewport.clientHeight);
    }

    /** The frame to zoom to so that a reader can find `frame`, or null if the present zoom will do. */
    zoomFor(frame) {
        const least = LEAST_PIXELS_TO_FIND / this.frames.clientWidth;
        let caller = frame;

        if (this.elements.has(frame) && this.placeOf(frame)[1] >= least) {
            return null;
        }
        for (
            let rows = 1;
            caller.parent &&
            frame.width >= least * caller.parent.width &&
            rows < MAX_ROWS_OF_FRAMES - ANCESTORS_SHOWN - 3;
            rows++
        ) {
            caller = caller.parent;
        }
        return caller;
    }

    /** Scrolls the graph and the window to a frame, if it is drawn. */
    scrollTo(frame) {
        const element = this.elements.get(frame);

        if (element) {
            this.moveCursor(frame);
            this.scrollDownTo(element);
            element.scrollIntoView({ block: 'nearest' });
        }
    }

    drawMarks() {
        const { functions, leadsTo } = this.marks;
        const isHidden = (child) => !this.elements.has(child) && leadsTo(child);

        for (const [element, frame] of this.drawn) {
            element.classList.toggle('match', functions.has(frame.fn));
            element.classList.toggle('hides-match', leadsTo(frame) && frame.children.some(isHidden));
        }
        this.legend.lastChild.hidden = !this.frames.querySelector('.hides-match');
    }

    describe(frame) {
        const facts = [...this.view.facts(frame), fullPlace(frame.fn)];
        const note = frame.fn.kind === 'other' ? ['the smallest parts, added up to keep the page small'] : [];

        this.details.replaceChildren(
            html('b', { class: frame.fn.kind }, frame.fn.name),
            [...facts, ...note].filter(Boolean).join(' · '),
        );
    }

    moveCursor(frame) {
        if (!this.elements.has(frame)) {
            this.onZoom(frame);
        }
        this.elements.get(this.cursor)?.classList.remove('cursor');
        this.cursor = frame;
        this.elements.get(frame).classList.add('cursor');
        this.describe(frame);
    }

    obey(event) {
        const { cursor, focus } = this;
        const siblings = cursor.parent?.children ?? [];
        const isVisible = (frame) => this.elements.has(frame);
        const moves = {
            ArrowUp: () => cursor.parent,
            ArrowDown: () => cursor.children.find(isVisible) ?? cursor.children[0],
            ArrowLeft: () => siblings[siblings.indexOf(cursor) - 1],
            ArrowRight: () => siblings[siblings.indexOf(cursor) + 1],
        };
        const zooms = { Enter: cursor, Backspace: focus.parent ?? focus, Home: this.view.root };

        if (event.altKey || event.ctrlKey || event.metaKey || !(moves[event.key] || zooms[event.key])) {
            return;
        }
        event.preventDefault();
        if (zooms[event.key]) {
            this.onZoom(zooms[event.key], { chooses: event.key === 'Enter' });
        } else {
            this.moveCursor(moves[event.key]() ?? cursor);
            this.elements.get(this.cursor).scrollIntoView({ block: 'nearest' });
        }
    }

    /** A zoom puts another frame under the pointer. That one is not meant until the pointer moves. */
    listenToPointer() {
        const selection = html('div', { class: 'selection' });
        const offsetOf = ({ clientX }) =>
            Math.max(0, Math.min(clientX - this.frames.getBoundingClientRect().left, this.frames.clientWidth));
        let pressed = null;
        let rested = null;

        this.frames.onpointerdown = (event) => {
            pressed =
                this.view.operations && event.pointerType === 'mouse' && event.button === 0 ? offsetOf(event) : null;
        };
        this.frames.onpointermove = (event) => {
            const offset = offsetOf(event);

            if (pressed !== null && event.buttons && Math.abs(offset - pressed) >= LEAST_DRAG_PIXELS) {
                this.frames.setPointerCapture(event.pointerId);
                selection.style.cssText = `left:${Math.min(pressed, offset)}px;width:${Math.abs(offset - pressed)}px`;
                this.frames.append(selection);
            } else if (
                !rested ||
                Math.hypot(event.clientX - rested.clientX, event.clientY - rested.clientY) > LEAST_DRAG_PIXELS
            ) {
                rested = null;
                this.describe(this.drawn.get(event.target) ?? this.cursor);
            }
        };
        this.frames.onpointerleave = () => this.describe(this.cursor);
        this.frames.onclick = (event) => {
            rested = event;
            if (selection.isConnected) {
                selection.remove();
                this.zoomToStretch([pressed, offsetOf(event)].sort((one, other) => one - other));
            } else if (event.detail < 2 && this.drawn.has(event.target)) {
                this.onZoom(this.drawn.get(event.target), { chooses: true });
            }
        };
    }

    zoomToStretch(offsets) {
        const [from, to] = offsets.map((offset) =>
            Math.round(this.from + (this.length * offset) / this.frames.clientWidth),
        );
        const holds = ({ start, width }) => start <= from && start + width >= to;
        let frame = this.focus;

        while (frame.children.some(holds)) {
            frame = frame.children.find(holds);
        }
        this.onZoom(frame, { stretch: [from, to] });
    }

    paint(element, frame) {
        if (this.view.sides) {
            const [before, after] = this.view.sides(frame);

            element.classList.add('changed');
            element.style.setProperty('--hue', after > before ? MORE : LESS);
            element.style.setProperty(
                '--strength',
                Math.min(1, Math.sqrt((2 * Math.abs(after - before)) / Math.max(after, before, 1e-9))),
            );
        } else if (frame.fn.kind === 'other' || !frame.parent) {
            element.classList.add('plain');
        } else {
            const [hue, count] = BANDS[this.hasKinds || frame.fn.kind === 'operation' ? frame.fn.kind : 'own'];
            element.style.setProperty('--hue', hue + (hashOf(frame.fn.origin || frame.fn.name) % count));
        }
    }

    /** The part of a frame that is in view, as shares of the whole width. */
    placeOf({ start, width }) {
        const left = Math.max(0, (start - this.from) / this.length);
        return [left, Math.min(1, (start + width - this.from) / this.length) - left];
    }

    elementOf(frame, row, pixels, [left, share] = this.placeOf(frame)) {
        const room = share * pixels;
        const label = room < LEAST_PIXELS_FOR_A_LABEL ? '' : this.labelOf(frame.fn, room - PIXELS_AROUND_A_LABEL);
        const element = html('div', { class: 'frame' }, label);

        element.style.cssText = `top:${row * FRAME_HEIGHT}px;left:${100 * left}%;width:${100 * share}%`;
        this.paint(element, frame);
        this.drawn.set(element, frame);
        return element;
    }

    /** However short they are, each pixel that has an operation shows one. Returns the rows that they take. */
    drawOperations(pixels) {
        let taken = -Infinity;

        for (const frame of this.view.operations ?? []) {
            const [left, share] = this.placeOf(frame);
            if (share >= 0 && (left + share) * pixels >= taken) {
                this.elementOf(frame, 0, pixels).classList.add('in-lane');
                taken = Math.max(left * pixels + LEAST_FRAME_PIXELS, (left + share) * pixels);
            }
        }
        return this.view.operations?.length > 0 ? 1.25 : 0;
    }

    drawAxis(pixels) {
        const marks = this.view.operations ? ticks(0, this.length * (1 - 60 / pixels), pixels / 130, 1) : [];

        this.axis.replaceChildren(
            ...marks.map((offset) =>
                html(
                    'span',
                    { style: `left:${(100 * offset) / this.length}%` },
                    offset && this.from ? `+${roundQuantity(offset, 'ns')}` : roundQuantity(this.from + offset, 'ns'),
                ),
            ),
        );
    }

    /** Only what is wide enough to see gets an element, so a tree of any size draws at once. */
    draw() {
        const pixels = this.frames.clientWidth;
        const isSeen = (frame) => this.placeOf(frame)[1] * pixels >= LEAST_FRAME_PIXELS;
        const line = [this.focus];

        while (line[0].parent && line.length <= ANCESTORS_SHOWN) {
            line.unshift(line[0].parent);
        }
        this.labelOf = labeller(this.frames);
        this.drawn = new Map();
        this.elements = new Map();
        let row = this.drawOperations(pixels);

        for (const frame of line) {
            this.elements.set(frame, this.elementOf(frame, row++, pixels, [0, 1]));
            this.elements.get(frame).classList.toggle('above', frame !== this.focus);
        }
        for (let level = this.focus.children.filter(isSeen); level.length > 0 && row < MAX_ROWS_OF_FRAMES; row++) {
            level.forEach((frame) => this.elements.set(frame, this.elementOf(frame, row, pixels)));
            level = level.flatMap((frame) => frame.children.filter(isSeen));
        }
        this.frames.style.height = `${row * FRAME_HEIGHT + 6}px`;
        this.frames.replaceChildren();
        this.drawn.forEach((_, element) => this.frames.append(element));
        this.drawAxis(pixels);
        this.drawMarks();
        this.moveCursor(this.elements.has(this.cursor) ? this.cursor : this.focus);
    }
}

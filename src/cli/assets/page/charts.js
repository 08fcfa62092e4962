// Charts of runs. src/cli/views/charts.c and the views write their data.
import { Address } from './address.js';
import { html, onWidth, svg } from './dom.js';
import { counted, percent, quantity, roundQuantity, signed, ticks } from './units.js';

const MARGIN = 16;
const LEAST_BAND_PX = 8;

/** Returns the card, and a function that draws it again. */
function chart(figure, description, layout) {
    const card = html('div', { class: 'card' });
    const draw = (width) => {
        const { height, shapes } = layout(width);
        card.replaceChildren(svg('svg', { width, height, role: 'img', 'aria-label': description }, ...shapes));
    };

    figure.append(card);
    onWidth(card, draw);
    return { card, redraw: () => draw(card.clientWidth) };
}

function caption(figure, ...sentences) {
    figure.append(html('figcaption', { class: 'legend' }, sentences.filter(Boolean).join(' ')));
}

function scale(low, high, from, to) {
    return (value) => from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
}

function quantile(sorted, share) {
    const place = (sorted.length - 1) * share;
    return (sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2;
}

function ascending(values) {
    return Float64Array.from(values).sort();
}

/** The range that shows the bulk of some sorted values, so that one outlier cannot flatten it. */
function bulk(sorted) {
    const [low, high] = [sorted[0], quantile(sorted, sorted.length > 50 ? 0.98 : 1)];
    const padding = Math.max((high - low) * 0.06, 1);
    return [low - padding, high + padding];
}

function text(x, y, content, anchor = 'start', style = '') {
    return svg('text', { x, y, 'text-anchor': anchor, class: style }, content);
}

function line(x1, y1, x2, y2, style) {
    return svg('line', { x1, y1, x2, y2, class: style });
}

function box(x, y, width, height, style) {
    return svg('rect', { x, y, width, height, rx: 2, class: style });
}

function tooltip(element, content) {
    element.append(svg('title', {}, content));
    return element;
}

const ruler = document.createElement('canvas').getContext('2d');

/** No text in a chart is wider than a label. */
function textWidth(content) {
    ruler.font = `13px ${getComputedStyle(document.body).fontFamily}`;
    return ruler.measureText(content).width;
}

/** A name that is too long keeps a little of its start, and mostly its end, which tells it from others. */
function rowLabel(y, name, room) {
    const letters = [...name];
    let shown = name;

    for (let kept = Math.min(letters.length - 1, 400); kept > 1 && textWidth(shown) > room; kept--) {
        const start = Math.floor(kept / 5);
        shown = `${letters.slice(0, start).join('')}…${letters.slice(start - kept).join('')}`;
    }
    return tooltip(text(MARGIN, y, shown, 'start', 'label'), name);
}

/** Labels stand beside their rows, or above them if they would take too much of the width. */
function labelLayout(rows, width, mostShare) {
    const longest = Math.max(...rows.map(([name]) => textWidth(name)));
    return longest > mostShare * width
        ? { left: MARGIN, above: 20, room: width - 2 * MARGIN }
        : { left: MARGIN + longest + 16, above: 0, room: longest };
}

/** Returns where the plot begins, the place of a value, and the shapes of the grid. */
function valueAxis([low, high], [top, bottom], width, unit) {
    const marks = ticks(low, high, 5, 1);
    const left = MARGIN + 8 + Math.max(0, ...marks.map((value) => textWidth(roundQuantity(value, unit))));
    const y = scale(low, high, bottom, top);
    const grid = marks.flatMap((value) => [
        line(left, y(value), width - MARGIN, y(value), 'grid'),
        text(left - 8, y(value) + 4, roundQuantity(value, unit), 'end'),
    ]);
    return { left, y, grid };
}

/** Of labels in the order of their importance, this returns those that are clear of all before them. */
function uncrowded(labels, left, right) {
    const kept = [];

    for (const { x: wanted, y, content, style } of labels) {
        const half = 0.55 * textWidth(content);
        const x = Math.max(left + half, Math.min(wanted, right - half));

        if (kept.every((other) => Math.abs(other.x - x) > other.half + half + 4 || Math.abs(other.y - y) > 14)) {
            kept.push({ x, y, half, shape: text(x, y, content, 'middle', style) });
        }
    }
    return kept.map(({ shape }) => shape);
}

function dots(places, style) {
    return svg('path', { d: places.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`).join(''), class: style });
}

function isOutlier(value, { fences: [low, high] }) {
    return value < low || value > high;
}

/** A row is a name and a value. It may go on with that value as text, and then with the same two for a base. */
export function bars(figure, { rows, names }, unit) {
    const barsOf = ([, value, shown = quantity(value, unit), base, baseShown]) => [
        ...(Number.isFinite(base) ? [{ value: base, shown: `${baseShown} ${names[0].column}`, side: 'a' }] : []),
        names ? { value, shown: `${shown} ${names[1].column}`, side: 'b' } : { value, shown, side: 'a' },
    ];
    const all = rows.flatMap(barsOf);

    chart(figure, 'Costs side by side', (width) => {
        const { left, above, room } = labelLayout(rows, width, 0.42);
        const right = width - MARGIN - 8 - Math.max(...all.map(({ shown }) => textWidth(shown)));
        const length = scale(0, Math.max(1, ...all.map(({ value }) => value)), 0, right - left);
        const shapes = [];
        let y = 14;

        for (const row of rows) {
            shapes.push(rowLabel(y + 14, row[0], room));
            y += above;
            for (const { value, shown, side } of barsOf(row)) {
                const size = Math.max(2, length(value));
                shapes.push(box(left, y, size, 19, `mark side-${side}`), text(left + size + 8, y + 14, shown));
                y += 21;
            }
            y += 7;
        }
        return { height: y + 6, shapes };
    });
}

export function series(figure, { warmupLength, steadyLength, outliers, ...phases }, unit) {
    const [warmup, steady] = [phases.warmup.processes, phases.steady.processes];
    const [top, bottom] = [38, 234];
    const placed = (processes, start, length) =>
        (processes[0] ?? []).map((_, i, all) => ({
            request: start + ((i + 0.5) * length) / all.length,
            values: ascending(processes.map((values) => values[i]).filter(Number.isFinite)),
        }));
    const columns = [...placed(warmup, 0, warmupLength), ...placed(steady, warmupLength, steadyLength)];
    const medians = ascending(columns.map(({ values }) => quantile(values, 0.5)));
    const [, usual] = bulk(ascending(steady.flat()));
    const [low] = bulk(ascending([...warmup, ...steady].flat().filter((value) => value <= usual)));
    const high = Math.max(usual, Math.min(medians.at(-1) * 1.02, 4 * usual));
    const drawn = columns.flatMap(({ request, values }) =>
        [...values].map((value) => ({ request, value, isOut: request > warmupLength && isOutlier(value, outliers) })),
    );
    const beyond = drawn.filter(({ value }) => value > high).length;
    const [count, highest] = [
        phases.warmup.count + phases.steady.count,
        Math.max(phases.warmup.highest, phases.steady.highest),
    ];

    figure.classList.toggle('crowded', drawn.length > 1000);
    chart(figure, 'The cost of each request, with the warm-up and the outliers marked', (width) => {
        const { left, y: place, grid } = valueAxis([low, high], [top, bottom], width, unit);
        const x = scale(0, warmupLength + steadyLength, left, width - MARGIN);
        const y = (value) => (value > high ? top - 6 : place(Math.max(low, value)));
        const places = (areOut) =>
            drawn.filter(({ isOut }) => isOut === areOut).map(({ request, value }) => [x(request), y(value)]);
        const middle = columns.map(({ request, values }) => `${x(request)},${y(quantile(values, 0.5))}`);
        const shapes = [
            box(left, top, x(warmupLength) - left, bottom - top, 'band'),
            text(left, top - 16, `warm-up: ${warmupLength}${warmup.length || !warmupLength ? '' : ', not counted'}`),
            ...grid,
            ...ticks(1, warmupLength + steadyLength, width / 110, 1).map((request) =>
                text(x(request - 0.5), bottom + 19, request, 'middle'),
            ),
            dots(places(false), 'dots side-a'),
            svg('polyline', { points: middle.join(' '), class: 'line median' }),
            dots(places(true), 'dots outliers'),
        ];
        return { height: bottom + 30, shapes };
    });
    caption(
        figure,
        `Each dot is a request${steady.length > 1 ? ', and the line is the median of the processes' : ''}.`,
        drawn.length < count &&
            `The chart has an even choice of ${quantity(drawn.length)} of the ${quantity(count)} requests.`,
        outliers.count > 0 && `The large red dots are outliers, ${quantity(outliers.count)} in all.`,
        beyond > 0 && `${counted(beyond, 'request lies', 'requests lie')} above the chart, drawn over its top.`,
        highest > high &&
            `The highest is ${quantity(highest, unit)}${highest > phases.steady.highest ? ', in the warm-up' : ''}.`,
    );
}

export function distribution(figure, { sides, names, outliers }, unit) {
    const [low, high] = bulk(ascending(sides.flat()));
    const rowHeight = sides.length > 1 ? 120 : 180;
    const bottom = rowHeight * sides.length + 8;

    chart(figure, 'A histogram of the steady requests', (width) => {
        const x = scale(low, high, MARGIN, width - MARGIN);
        const count = Math.round(Math.min(width / 12, Math.max(24, 2 * Math.sqrt(sides[0].length))));
        const binWidth = (width - 2 * MARGIN) / count;
        const histograms = sides.map((values) => {
            const shares = new Array(count).fill(0);
            for (const value of values) {
                shares[Math.min(count - 1, Math.floor((count * (value - low)) / (high - low)))] += 1 / values.length;
            }
            return shares;
        });
        const height = scale(0, Math.max(...histograms.flat()), 0, rowHeight - 44);
        const rows = histograms.map((shares, side) => {
            const [base, median] = [rowHeight * (side + 1) - 2, quantile(sides[side], 0.5)];
            const name = `${names ? `${names[side].text}: ` : ''}median ${quantity(median, unit)}`;
            const start = Math.max(MARGIN, Math.min(x(median) - 4, width - MARGIN - 1.1 * textWidth(name)));
            const far = sides[side].filter((value) => isOutlier(value, outliers[side]));
            return svg(
                'g',
                { class: `side-${'ab'[side]}` },
                line(MARGIN, base, width - MARGIN, base, 'grid'),
                ...shares.map((share, i) =>
                    box(MARGIN + i * binWidth, base - height(share), binWidth - 1.5, height(share), 'bin'),
                ),
                line(x(median), base, x(median), base - rowHeight + 36, 'line'),
                text(start, base - rowHeight + 29, name, 'start', 'tinted'),
                dots(
                    far.map((value) => [x(Math.min(value, high)), base + 7]),
                    'dots outliers',
                ),
            );
        });
        const marks = ticks(low, high, Math.max(5, width / 130), 1);
        const labels = marks.map((value) => ({ x: x(value), y: bottom + 22, content: roundQuantity(value, unit) }));
        return { height: bottom + 30, shapes: [...rows, ...uncrowded(labels, 0, width)] };
    });
    caption(
        figure,
        outliers.some(({ count }) => count > 0) && 'The red dots are outliers.',
        ...sides.map((values, side) => {
            const share = values.filter((value) => value > high).length / values.length;
            return (
                share > 0 &&
                `${percent(share)} of the requests${names ? ` of ${names[side].text}` : ''} lie beyond ` +
                    `the chart and are in its last bar; the highest is ${quantity(values.at(-1), unit)}.`
            );
        }),
    );
}

/** Marks for an axis of percentages that is logarithmic on both sides of 0, with room for each one's text. */
function powersOfTen(reach, least, x) {
    const marks = [];

    for (let value = 10 ** Math.floor(Math.log10(reach)); value >= least; value /= 10) {
        if (x(value) - x(0) > 36 && (marks.length === 0 || x(marks.at(-1)) - x(value) > 60)) {
            marks.push(value);
        }
    }
    return [0, ...marks, ...marks.map((value) => -value)];
}

/** As in src/core/stats/verdict.h, a threshold of 100% or more is a factor. */
function bandOf(threshold) {
    return [threshold < 100 ? -threshold : 100 / (1 + threshold / 100) - 100, threshold];
}

export function changes(figure, { rows, names: [before, after] }) {
    const ends = rows.flatMap((row) => row.slice(1, -1));
    const reach = 1.1 * Math.max(0.01, ...ends.filter(Number.isFinite).map(Math.abs));
    const banded = rows.filter(([, , , , threshold]) => threshold > 0);
    const limits = banded.map(([, , , , threshold]) => threshold);
    const least = Math.min(reach, ...limits);
    const brief = (value) => `${Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 9 })}%`;

    chart(figure, 'Each change with its interval; the grey band is the threshold', (width) => {
        const { left, above, room } = labelLayout(rows, width, width > 560 ? 0.3 : 0);
        const verdictRoom = 1.1 * textWidth('inconclusive') + 8;
        const right = width - MARGIN - (above ? 0 : verdictRoom + 8);
        const bottom = (34 + above) * rows.length + 12;
        // On a linear scale, a large change would leave nothing of a threshold.
        const isLinear = ((right - left - 24) * least) / reach >= LEAST_BAND_PX;
        const bend = (value) => (isLinear ? value : Math.asinh(value / least));
        const place = scale(bend(-reach), bend(reach), left + 12, right - 12);
        const x = (value) => place(bend(value));
        const marks = isLinear ? ticks(-reach, reach, Math.max(3, (right - left) / 80)) : powersOfTen(reach, least, x);
        const lines = rows.map(([name, change, low, high, threshold, verdict], i) => {
            const y = (34 + above) * (i + 1) - 5;
            const [bandLeft, bandRight] = bandOf(threshold ?? 0).map(x);
            return svg(
                'g',
                { class: verdict },
                ...marks.map((value) => line(x(value), y - 17, x(value), y + 17, value ? 'grid' : 'zero')),
                rowLabel(y + 4 - 1.2 * above, name, room - (above ? verdictRoom : 0)),
                box(bandLeft, y - 11, bandRight - bandLeft, 22, 'band threshold'),
                [low, high].every(Number.isFinite) ? line(x(low), y, x(high), y, 'line') : '',
                Number.isFinite(change) ? svg('circle', { cx: x(change), cy: y, r: 4, class: 'mark' }) : '',
                text(width - MARGIN, y + 4 - 1.2 * above, verdict, 'end', 'tinted'),
            );
        });
        const axis = marks.map((value) => text(x(value), bottom + 18, signed(value, brief(value)), 'middle'));
        const note = isLinear ? [] : [text(x(0), bottom + 36, 'logarithmic scale', 'middle')];
        return { height: bottom + (isLinear ? 28 : 46), shapes: [...axis, ...note, ...lines] };
    });
    const namesWith = (wanted) => banded.filter(([, , , , threshold]) => threshold === wanted).map(([name]) => name);
    const describe = ([fall, rise]) => (fall === -rise ? `±${brief(rise)}` : `${brief(fall)} to +${brief(rise)}`);
    const thresholds = [...new Set(limits)].map(
        (limit) => `${describe(bandOf(limit))} for ${namesWith(limit).join(', ')}`,
    );
    caption(
        figure,
        `Each dot is a change from ${before.text} to ${after.text}, and its line is the 95% interval.`,
        thresholds.length > 0 &&
            `The grey band is the threshold, within which a change counts as the same: ${thresholds.join('; ')}.`,
    );
}

function commitMark(x, y, { value, step }) {
    const shapes = { worse: 'm0 -8l7 13h-14z', better: 'm0 8l7 -13h-14z' };

    if (!Number.isFinite(value)) {
        return svg('path', { d: `M${x} ${y}m-4 -4l8 8m0 -8l-8 8`, class: 'line same gap' });
    }
    return step
        ? svg('path', { d: `M${x} ${y}${shapes[step]}`, class: `mark ${step}` })
        : svg('circle', { cx: x, cy: y, r: 3, class: 'mark side-a' });
}

/** All charts of a history show the one commit that the address names. */
const commitCharts = [];
let commitAddress;

function chooseCommit(hash) {
    commitAddress.change({ commit: hash }, false);
}

/** An address may have a whole hash, or as little of its start as git takes. */
function isChosen({ hash }) {
    const { commit } = commitAddress.state;
    return commit.length >= 4 && hash.startsWith(commit.slice(0, hash.length));
}

function followCommitAddress() {
    const showAll = () => commitCharts.forEach(({ show }) => show());
    const arrive = () => {
        const has = (isWanted) => commitCharts.find(({ points }) => points.some(isWanted));
        const first = has((point) => point.step && isChosen(point)) ?? has(isChosen);

        showAll();
        first?.figure.scrollIntoView({ block: 'center' });
    };

    commitAddress = new Address('', { commit: '' }, showAll);
    addEventListener('popstate', arrive);
    addEventListener('load', arrive);
}

function describeCommit({ hash, subject, value, step, from }, unit) {
    const figure = Number.isFinite(value) ? quantity(value, unit) : 'not measured';
    return `${hash} ${subject}: ${figure}${step ? `, ${step} than ${quantity(from, unit)}` : ''}`;
}

function plotCommits(points, chosen, unit, width) {
    const [top, bottom] = [34, 176];
    const measured = points.filter(({ value }) => Number.isFinite(value));
    const known = measured.map(({ value }) => value);
    const padding = Math.max((Math.max(...known) - Math.min(...known)) * 0.1, Math.abs(known[0]) * 0.005, 0.5);
    const range = [Math.min(...known) - padding, Math.max(...known) + padding];
    const { left, y, grid } = valueAxis(range, [top, bottom], width, unit);
    const x = scale(-0.5, points.length - 0.5, left, width - MARGIN);
    const path = measured.map(({ value, i }, place) =>
        measured[place - 1]?.i === i - 1 ? `H${x(i)}V${y(value)}` : `M${x(i)} ${y(value)}`,
    );
    const ranked = [...points.filter(({ step }) => step), measured[0], measured.at(-1), ...points];
    const values = ranked
        .filter(({ value }) => Number.isFinite(value))
        .map(({ i, value, step }) => ({
            x: x(i),
            y: y(value) + (step === 'better' || y(value) > y(points[i - 1]?.value ?? value) + 8 ? 22 : -13),
            content: quantity(value, unit),
            style: step ? `tinted ${step}` : 'value',
        }));
    const hashes = ranked.map(({ i, hash }) => ({ x: x(i), y: bottom + 30, content: hash }));
    const columns = points.map((point) => {
        const style = point === chosen ? 'column band' : 'column';
        const column = box(x(point.i - 0.5), 6, x(1) - x(0), bottom + 8, style);

        column.dataset.commit = point.hash;
        return column;
    });
    const shapes = [
        ...grid,
        svg('path', { d: path.join(''), class: 'line side-a' }),
        ...points.map((point) => commitMark(x(point.i), Number.isFinite(point.value) ? y(point.value) : bottom, point)),
        ...uncrowded(values, left, width - 4),
        ...uncrowded(hashes, 4, width - 4),
        ...columns,
    ];
    return { height: bottom + 40, shapes };
}

export function commits(figure, { rows }, unit) {
    const points = rows.map(([hash, subject, value, step, from], i) => ({ hash, subject, value, step, from, i }));
    const chosen = () => points.find(isChosen);
    const readout = html('figcaption', { class: 'legend readout' });
    const tell = (point) => {
        readout.textContent = point ? describeCommit(point, unit) : 'Click a commit, or use the arrow keys.';
    };
    const pointAt = ({ target }) => points.find(({ hash }) => hash === target.dataset.commit);

    if (!commitAddress) {
        followCommitAddress();
    }
    const { card, redraw } = chart(figure, 'The cost at each commit, with its steps marked', (width) =>
        plotCommits(points, chosen(), unit, width),
    );
    const show = () => {
        redraw();
        tell(chosen());
        card.ariaValueNow = (chosen()?.i ?? 0) + 1;
        card.ariaValueText = readout.textContent;
    };

    Object.assign(card, { tabIndex: 0, role: 'slider', ariaValueMin: 1, ariaValueMax: points.length });
    card.ariaLabel = `Commit, in ${figure.previousElementSibling.textContent}`;
    card.onpointermove = (event) => tell(pointAt(event) ?? chosen());
    card.onpointerleave = () => tell(chosen());
    card.onclick = (event) => chooseCommit(pointAt(event)?.hash ?? '');
    card.onkeydown = (event) => {
        const at = chosen()?.i;
        const last = points.length - 1;
        const next = {
            ArrowLeft: Math.max(0, (at ?? last + 1) - 1),
            ArrowRight: Math.min(last, (at ?? -1) + 1),
            Home: 0,
            End: last,
            Escape: -1,
        }[event.key];

        if (next !== undefined && !event.altKey && !event.metaKey) {
            event.preventDefault();
            chooseCommit(points[next]?.hash ?? '');
        }
    };
    figure.append(readout);
    commitCharts.push({ figure, points, show });
    show();
}

export function curves(figure, { rows }, unit) {
    const [top, bottom] = [24, 216];
    const names = [...new Set(rows.map(([name]) => name))];
    const sizes = [...new Set(rows.map(([, size]) => size))];
    const high = 1.05 * Math.max(1, ...rows.map(([, , value]) => value));

    const styleOf = (i) => `line-${i % 6}`;

    chart(figure, 'The cost at each size', (width) => {
        const { left, y, grid } = valueAxis([0, high], [top, bottom], width, unit);
        const x = scale(0, sizes.at(-1), left, width - 2 * MARGIN);
        const lines = names.map((name, i) => {
            const points = rows.filter(([other]) => other === name).map(([, size, value]) => ({ size, value }));
            return svg(
                'g',
                { class: styleOf(i) },
                svg('polyline', {
                    points: points.map((at) => `${x(at.size)},${y(at.value)}`).join(' '),
                    class: 'line',
                }),
                ...points.map(({ size, value }) =>
                    tooltip(
                        svg('circle', { cx: x(size), cy: y(value), r: 4, class: 'mark' }),
                        `${name} at size ${quantity(size)}: ${quantity(value, unit)}`,
                    ),
                ),
            );
        });
        const axis = sizes.map((size) => ({ x: x(size), y: bottom + 19, content: quantity(size) })).reverse();
        return { height: bottom + 30, shapes: [...grid, ...uncrowded(axis, left, width), ...lines] };
    });
    figure.append(
        html(
            'figcaption',
            { class: 'legend' },
            ...names.map((name, i) => html('span', { class: `key ${styleOf(i)}` }, name)),
            'Each dot is the cost at one size of the data.',
        ),
    );
}

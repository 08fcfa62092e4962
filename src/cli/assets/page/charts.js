// Charts of runs. src/cli/views/charts.c and the views write their data.
import { html, onWidth, svg } from './dom.js';
import { counted, percent, quantity, roundQuantity, signed, ticks } from './units.js';

const MARGIN = 16;

function chart(figure, height, description, shapes) {
    const card = html('div', { class: 'card' });
    figure.append(card);
    onWidth(card, (width) => {
        card.replaceChildren(svg('svg', { width, height, role: 'img', 'aria-label': description }, ...shapes(width)));
    });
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

function rowLabel(y, name, room) {
    const most = Math.floor(room / 7.2);
    return text(MARGIN, y, name.length > most ? `${name.slice(0, most - 1)}…` : name, 'start', 'label');
}

function labelRoom(rows, width) {
    return Math.min(width * 0.36, 7.2 * Math.max(...rows.map(([name]) => name.length)) + 8);
}

export function bars(figure, { rows }, unit) {
    chart(figure, 28 * rows.length + 20, 'Costs side by side', (width) => {
        const left = MARGIN + labelRoom(rows, width) + 8;
        const length = scale(0, Math.max(1, ...rows.map(([, value]) => value)), 0, width - left - 112);
        return rows.flatMap(([name, value], i) => {
            const [y, size] = [14 + 28 * i, Math.max(2, length(value))];
            return [
                rowLabel(y + 14, name, left - MARGIN - 8),
                box(left, y, size, 19, 'mark side-a'),
                text(left + size + 8, y + 14, quantity(value, unit)),
            ];
        });
    });
}

export function series(figure, { warmupLength, steadyLength, ...phases }, unit) {
    const [warmup, steady] = [phases.warmup.processes, phases.steady.processes];
    const [top, bottom] = [30, 226];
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
    const drawn = columns.flatMap(({ values }) => [...values]);
    const outliers = drawn.filter((value) => value > high).length;
    const [count, highest] = [
        phases.warmup.count + phases.steady.count,
        Math.max(phases.warmup.highest, phases.steady.highest),
    ];

    chart(figure, bottom + 30, 'The cost of each request, with the warm-up marked', (width) => {
        const marks = ticks(low, high, 5, 1);
        const left = MARGIN + 8 + 7 * Math.max(...marks.map((value) => roundQuantity(value, unit).length));
        const x = scale(0, warmupLength + steadyLength, left, width - MARGIN);
        const place = scale(low, high, bottom, top);
        const y = (value) => place(Math.max(low, Math.min(value, high))).toFixed(1);
        const dots = (isWanted) =>
            columns
                .flatMap(({ request, values }) =>
                    [...values].filter(isWanted).map((value) => `M${x(request)} ${y(value)}h0`),
                )
                .join('');
        const middle = columns.map(({ request, values }) => `${x(request)},${y(quantile(values, 0.5))}`);
        return [
            box(left, top, x(warmupLength) - left, bottom - top, 'band'),
            text(left, top - 10, `warm-up: ${warmupLength}${warmup.length || !warmupLength ? '' : ', not counted'}`),
            text(width - MARGIN, top - 10, steady.length > 1 ? 'line: median process' : '', 'end'),
            ...marks.flatMap((value) => [
                line(left, y(value), width - MARGIN, y(value), 'grid'),
                text(left - 8, place(value) + 4, roundQuantity(value, unit), 'end'),
            ]),
            ...ticks(1, warmupLength + steadyLength, width / 110, 1).map((request) =>
                text(x(request - 0.5), bottom + 19, request, 'middle'),
            ),
            svg('path', { d: dots((value) => value <= high), class: 'dots side-a' }),
            svg('polyline', { points: middle.join(' '), class: 'line side-a' }),
            svg('path', { d: dots((value) => value > high), class: 'dots outliers' }),
        ];
    });
    caption(
        figure,
        drawn.length < count &&
            `The chart has an even choice of ${quantity(drawn.length)} of the ${quantity(count)} requests.`,
        outliers > 0 &&
            `${counted(outliers, 'request lies', 'requests lie')} above the chart, drawn in red at its top.`,
        highest > high && `The highest is ${quantity(highest, unit)}.`,
    );
}

export function distribution(figure, { sides, names }, unit) {
    const [low, high] = bulk(ascending(sides.flat()));
    const rowHeight = sides.length > 1 ? 110 : 170;
    const bottom = rowHeight * sides.length + 8;

    chart(figure, bottom + 30, 'A histogram of the steady requests', (width) => {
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
        const height = scale(0, Math.max(...histograms.flat()), 0, rowHeight - 34);
        const rows = histograms.map((shares, side) => {
            const [base, median] = [8 + rowHeight * (side + 1), quantile(sides[side], 0.5)];
            const name = `${names ? `${names[side].text}: ` : ''}median ${quantity(median, unit)}`;
            const isLeft = x(median) < width / 2;
            return svg(
                'g',
                { class: `side-${'ab'[side]}` },
                line(MARGIN, base, width - MARGIN, base, 'grid'),
                ...shares.map((share, i) =>
                    box(MARGIN + i * binWidth, base - height(share), binWidth - 1.5, height(share), 'bin'),
                ),
                line(x(median), base, x(median), base - rowHeight + 12, 'line'),
                text(x(median) + (isLeft ? 7 : -7), base - rowHeight + 23, name, isLeft ? 'start' : 'end', 'tinted'),
            );
        });
        const marks = ticks(low, high, width / 130, 1).filter((value) => x(value) > 40 && x(value) < width - 40);
        return [...rows, ...marks.map((value) => text(x(value), bottom + 19, roundQuantity(value, unit), 'middle'))];
    });
    caption(
        figure,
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

export function changes(figure, { rows, names: [before, after] }) {
    const bottom = 34 * rows.length + 12;
    const ends = rows.flatMap((row) => row.slice(1, -1));
    const reach = 1.1 * Math.max(0.01, ...ends.filter(Number.isFinite).map(Math.abs));

    chart(figure, bottom + 28, 'Each change with its interval; the grey band is the threshold', (width) => {
        const left = MARGIN + labelRoom(rows, width) + 8;
        const right = width - (width > 520 ? 116 : 2 * MARGIN);
        const x = scale(-reach, reach, left, right);
        const axis = ticks(-reach, reach, Math.max(4, (right - left) / 80)).flatMap((value) => [
            line(x(value), 10, x(value), bottom, value ? 'grid' : 'zero'),
            text(x(value), bottom + 18, signed(value, `${Number(value.toPrecision(3))}%`), 'middle'),
        ]);
        return [
            ...axis,
            ...rows.map(([name, change, low, high, least, verdict], i) => {
                const y = 29 + 34 * i;
                const threshold = x(least ?? 0) - x(0);
                const interval = [low, high].every(Number.isFinite);
                return svg(
                    'g',
                    { class: verdict },
                    rowLabel(y + 4, name, left - MARGIN - 8),
                    box(x(0) - threshold, y - 11, 2 * threshold, 22, 'band'),
                    interval ? line(x(low), y, x(high), y, 'line') : '',
                    Number.isFinite(change) ? svg('circle', { cx: x(change), cy: y, r: 4.5, class: 'mark' }) : '',
                    width > 520 ? text(right + 16, y + 4, verdict, 'start', 'tinted') : '',
                );
            }),
        ];
    });
    const thresholds = rows
        .filter(([, , , , least]) => least >= 0.001)
        .map(([name, , , , least]) => `±${Number(least.toPrecision(3))}% for ${name}`);
    caption(
        figure,
        `Each dot is a change from ${before.text} to ${after.text}, and its line is the 95% interval.`,
        thresholds.length > 0 &&
            `The grey band is the threshold, within which a change counts as the same: ${thresholds.join(', ')}.`,
    );
}

export function commits(figure, { rows }, unit) {
    const [top, bottom] = [24, 176];
    const known = rows.map(([, , value]) => value).filter(Number.isFinite);
    const padding = Math.max((Math.max(...known) - Math.min(...known)) * 0.08, Math.abs(known[0]) * 0.005, 0.5);
    const [low, high] = [Math.min(...known) - padding, Math.max(...known) + padding];

    chart(figure, bottom + 30, 'The cost at each commit, with its steps marked', (width) => {
        const marks = ticks(low, high, 4, 1);
        const left = MARGIN + 8 + 7 * Math.max(1, ...marks.map((value) => roundQuantity(value, unit).length));
        const x = scale(-0.5, rows.length - 0.5, left, width - MARGIN);
        const y = scale(low, high, bottom, top);
        const spacing = Math.ceil((rows.length * 90) / (width - left));
        const points = rows.map(([hash, subject, value, step], i) => ({ hash, subject, value, step, i }));
        const measured = points.filter(({ value }) => Number.isFinite(value));
        const path = measured.map(({ value, i }, place) =>
            measured[place - 1]?.i === i - 1 ? `H${x(i)}V${y(value)}` : `M${x(i)} ${y(value)}`,
        );
        return [
            ...marks.flatMap((value) => [
                line(left, y(value), width - MARGIN, y(value), 'grid'),
                text(left - 8, y(value) + 4, roundQuantity(value, unit), 'end'),
            ]),
            ...points
                .filter(({ i }) => i % spacing === 0 && x(i) < width - 36)
                .map(({ hash, i }) => text(x(i), bottom + 19, hash, 'middle')),
            svg('path', { d: path.join(''), class: 'line side-a' }),
            ...measured.map(({ hash, subject, value, step, i }) =>
                svg(
                    'circle',
                    { cx: x(i), cy: y(value), r: step ? 6 : 3, class: `mark ${step || 'side-a'}` },
                    svg('title', {}, `${hash} ${subject}: ${quantity(value, unit)}${step ? ` (${step})` : ''}`),
                ),
            ),
        ];
    });
}

export function curves(figure, { rows }, unit) {
    const [top, bottom] = [24, 216];
    const names = [...new Set(rows.map(([name]) => name))];
    const sizes = [...new Set(rows.map(([, size]) => size))];
    const high = 1.05 * Math.max(1, ...rows.map(([, , value]) => value));

    chart(figure, bottom + 30, 'The cost at each size', (width) => {
        const marks = ticks(0, high, 4, 1);
        const left = MARGIN + 8 + 7 * Math.max(...marks.map((value) => roundQuantity(value, unit).length));
        const x = scale(0, sizes.at(-1), left, width - 2 * MARGIN);
        const y = scale(0, high, bottom, top);
        const lines = names.map((name, i) => {
            const points = rows.filter(([other]) => other === name).map(([, size, value]) => ({ size, value }));
            return svg(
                'g',
                { class: `side-${'ab'[i % 2]}` },
                svg('polyline', {
                    points: points.map((at) => `${x(at.size)},${y(at.value)}`).join(' '),
                    class: 'line',
                }),
                ...points.map(({ size, value }) =>
                    svg(
                        'circle',
                        { cx: x(size), cy: y(value), r: 4, class: 'mark' },
                        svg('title', {}, `${name} at size ${quantity(size)}: ${quantity(value, unit)}`),
                    ),
                ),
                text(x(sizes.at(-1)) - 10, y(points.at(-1).value) - 8, name, 'end', 'tinted'),
            );
        });
        return [
            ...marks.flatMap((value) => [
                line(left, y(value), width - MARGIN, y(value), 'grid'),
                text(left - 8, y(value) + 4, roundQuantity(value, unit), 'end'),
            ]),
            ...sizes.map((size) => text(x(size), bottom + 19, quantity(size), 'middle')),
            ...lines,
        ];
    });
    caption(figure, 'Each dot is the cost at one size of the data.');
}

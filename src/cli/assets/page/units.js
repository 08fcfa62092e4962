// Figures as people read them, and as src/format/text/units.c writes them.

const UNITS = {
    ns: { step: 1000, names: ['ns', 'µs', 'ms', 's'] },
    bytes: { step: 1024, names: ['B', 'KiB', 'MiB', 'GiB'] },
};
const WHOLE_NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

function count(value) {
    const isMean = Math.abs(value) < 100 && Math.abs(value - Math.round(value)) >= 0.005;
    return isMean ? value.toFixed(2) : WHOLE_NUMBER.format(Math.round(value) || 0);
}

export function quantity(value, unit) {
    if (!Number.isFinite(value)) {
        return '-';
    }
    if (!UNITS[unit]) {
        return count(value);
    }
    const { step, names } = UNITS[unit];
    let prefix = 0;
    for (; prefix < names.length - 1 && Math.abs(value) >= step - 0.05; prefix++) {
        value /= step;
    }
    const size = Math.abs(value);
    const decimals = prefix === 0 || size >= 999.95 ? 0 : size >= 99.995 ? 1 : size >= 9.9995 ? 2 : 3;
    return `${value.toFixed(decimals)} ${names[prefix]}`;
}

/** For a mark on an axis: without the zeros at its end. */
export function roundQuantity(value, unit) {
    return quantity(value, unit)
        .replace(/(\.\d*?)0+ /, '$1 ')
        .replace('. ', ' ');
}

export function percent(share) {
    return Number.isFinite(share) ? `${(100 * share).toFixed(2)}%` : '-';
}

export function signed(value, text) {
    return value > 0 ? `+${text}` : text;
}

export function counted(number, one, many = `${one}s`) {
    return `${quantity(number)} ${number === 1 ? one : many}`;
}

/** A cost where no heading says what it is, as in "1.200 ms" or "340 allocations". */
export function cost(value, metric) {
    return metric.unit === 'count' ? `${quantity(value)} ${metric.title}` : quantity(value, metric.unit);
}

/** The same with its share of the total, if the metric has such a thing. */
export function costAndShare(value, metric) {
    return cost(value, metric) + (metric.hasShares && metric.total ? ` (${percent(value / metric.total)})` : '');
}

/** About `count` round numbers from low to high. */
export function ticks(low, high, count, least = 0) {
    const rough = Math.max((high - low) / Math.max(count, 1), least);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = [1, 2, 5, 10].find((factor) => factor * power >= rough) * power;
    if (!(step > 0)) {
        return [low];
    }
    const first = Math.ceil(low / step);
    return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

// What every figure uses. Users' text reaches the page only as text nodes and attribute values.
'use strict';

function fill(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        node.setAttribute(name, value);
    }
    node.append(...children);
    return node;
}

function html(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
    return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

const UNITS = {
    ns: { step: 1000, names: ['ns', 'µs', 'ms', 's'] },
    bytes: { step: 1024, names: ['B', 'KiB', 'MiB', 'GiB'] },
};
const WHOLE_NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

function quantity(value, unit) {
    if (!Number.isFinite(value)) {
        return '-';
    }
    if (!UNITS[unit]) {
        return WHOLE_NUMBER.format(value);
    }
    const { step, names } = UNITS[unit];
    let prefix = 0;
    for (; prefix < names.length - 1 && Math.abs(value) >= step; prefix++) {
        value /= step;
    }
    return `${Number(value.toPrecision(4))} ${names[prefix]}`;
}

function percent(share, decimals = 2) {
    return Number.isFinite(share) ? `${(100 * share).toFixed(decimals)}%` : '-';
}

function signed(value, text) {
    return value > 0 ? `+${text}` : text;
}

/** Calls `draw` now, and whenever the element's width changes. */
function onWidth(element, draw) {
    let width = element.clientWidth;
    draw(width);
    new ResizeObserver(() => {
        if (element.clientWidth !== width) {
            width = element.clientWidth;
            requestAnimationFrame(() => draw(width));
        }
    }).observe(element);
}

/** `kinds` maps a figure's kind to a function of the figure, its data and its unit. */
function drawFigures(kinds) {
    for (const figure of document.querySelectorAll('figure[data-chart]')) {
        const data = JSON.parse(figure.firstChild.textContent);
        kinds[figure.dataset.chart](figure, data, figure.dataset.unit);
    }
}

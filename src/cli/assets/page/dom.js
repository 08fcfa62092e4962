// Making elements. Users' text reaches the page only as text nodes and attribute values.

function fill(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        node.setAttribute(name, value);
    }
    node.append(...children);
    return node;
}

export function html(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
    return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(attributes, content, onClick) {
    const element = html('button', attributes, content);
    element.onclick = onClick;
    return element;
}

/** A name as nodes that wrap between its parts. */
export function breakable(name) {
    return name.split(/(?<=\\|::|\/)/).flatMap((part, i) => (i ? [html('wbr'), part] : [part]));
}

/** Calls `draw` once the element has a width, which in a closed fold it may lack, and whenever that changes. */
export function onWidth(element, draw) {
    let width = element.clientWidth;
    const drawIfShown = () => width > 0 && draw(width);

    drawIfShown();
    new ResizeObserver(() => {
        if (element.clientWidth !== width) {
            width = element.clientWidth;
            requestAnimationFrame(drawIfShown);
        }
    }).observe(element);
}

// Names and places as they are written where there is little room.

const LEAST_LETTERS = 3;
const pen = document.createElement('canvas').getContext('2d');

/** The end of a name says more than its namespace or folder. */
export function shortName(name) {
    return name.replace(/^(\w+\\)+/, '').replace(/^(\{closure:|\{file:|class@anonymous:).*\//, '$1');
}

/** "folder/file.php:12", which may wrap between its parts. */
export function shortPlace({ origin, line }) {
    return origin.split('/').slice(-2).join('/\u200b') + (origin && line ? `\u200b:${line}` : '');
}

export function fullPlace({ origin, line }) {
    return origin + (origin && line ? `:${line}` : '');
}

/** From the longest to the shortest. Each leaves out more of what many names have in common. */
function formsOf({ name, kind }) {
    if (kind === 'operation') {
        const query = name.replace(/^sql: SELECT .{4,}? FROM /i, 'sql: SELECT … FROM ');
        return [name, query, query.replace('sql: SELECT ', '')];
    }
    return [name, shortName(name), shortName(name).replace(/(\.\w+)?\.(php|twig)\b/, '')];
}

/**
 * Gives a function that fits a function's name into so many pixels of an element's font. A name that has to be cut
 * keeps its end. An operation keeps its beginning, which has the table or the host.
 */
export function labeller(element) {
    const { fontSize, fontFamily } = getComputedStyle(element);
    const widths = new Map();
    const widthOf = (letter) => widths.get(letter) ?? widths.set(letter, pen.measureText(letter).width).get(letter);
    const fitting = (letters, room) => {
        const count = letters.findIndex((letter) => (room -= widthOf(letter)) < 0);
        return count < 0 ? letters : letters.slice(0, count);
    };

    pen.font = `${fontSize} ${fontFamily}`;
    return (fn, room) => {
        const forms = formsOf(fn).map((form) => [...form]);
        const whole = forms.find((letters) => fitting(letters, room) === letters);

        if (whole) {
            return whole.join('');
        }
        const keepsEnd = fn.kind !== 'operation';
        const kept = fitting(keepsEnd ? forms.at(-1).reverse() : forms.at(-1), room - widthOf('…'));

        return kept.length < LEAST_LETTERS ? '' : keepsEnd ? `…${kept.reverse().join('')}` : `${kept.join('')}…`;
    };
}

// What a figure shows, kept after the "#" of the address, so that a link, a reload and Back all restore it.

/** The prefix of a figure's keys, by its place among the page's explorers. */
export function prefixOf(index) {
    return index ? `${index + 1}.` : '';
}

/** Whether the address says anything of the figure with that prefix. */
export function isAddressed(prefix) {
    const isIts = (key) => key.startsWith(prefix) && /^\w+$/.test(key.slice(prefix.length));
    return [...new URLSearchParams(location.hash.slice(1)).keys()].some(isIts);
}

export class Address {
    /** `start` has each key of the state with its first value. All are strings. */
    constructor(prefix, start, onChange) {
        Object.assign(this, { prefix, start, onChange });
    }

    get state() {
        const given = new URLSearchParams(location.hash.slice(1));
        return Object.fromEntries(
            Object.entries(this.start).map(([key, value]) => [key, given.get(this.prefix + key) ?? value]),
        );
    }

    /** Whether the reader has just arrived at the address, and did not make it with the controls. */
    get isNew() {
        return history.state === null;
    }

    /** Back undoes a change that `isStep`. Others, such as a key that was typed, are a part of the step before. */
    change(changes, isStep = true) {
        const given = new URLSearchParams(location.hash.slice(1));

        for (const [key, value] of Object.entries(changes)) {
            if (value === this.start[key]) {
                given.delete(this.prefix + key);
            } else {
                given.set(this.prefix + key, value);
            }
        }
        if (String(given) !== location.hash.slice(1)) {
            history[isStep ? 'pushState' : 'replaceState']({}, '', `#${given}`);
            this.onChange();
        }
    }
}

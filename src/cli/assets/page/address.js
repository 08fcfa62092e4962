// What a figure shows, kept after the "#" of the address, so that a link, a reload and Back all restore it.

export class Address {
    /** `start` has each key of the state with its first value. All are strings. */
    constructor(prefix, start, onChange) {
        Object.assign(this, { prefix, start, onChange });
        addEventListener('popstate', onChange);
    }

    get state() {
        const given = new URLSearchParams(location.hash.slice(1));
        return Object.fromEntries(
            Object.entries(this.start).map(([key, value]) => [key, given.get(this.prefix + key) ?? value]),
        );
    }

    /** Whether the address says anything of this figure. */
    get isGiven() {
        return Object.entries(this.state).some(([key, value]) => value !== this.start[key]);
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
            history[isStep ? 'pushState' : 'replaceState'](null, '', `#${given}`);
            this.onChange();
        }
    }
}

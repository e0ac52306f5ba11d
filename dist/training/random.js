/** A seeded source of randomness (mulberry32): the same seed gives the same draws on every machine. */
export class Random {
    #state;
    constructor(seed) {
        this.#state = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1);
    }
    /** Uniform in [low, high). */
    float(low = 0, high = 1) {
        this.#state = (this.#state + 0x6d2b79f5) | 0;
        let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
    }
    /** Uniform from low to high, both included. */
    int(low, high) {
        return Math.floor(this.float(low, high + 1));
    }
    chance(probability) {
        return this.float() < probability;
    }
    pick(items) {
        return items[this.int(0, items.length - 1)];
    }
    /** Picks by weight from `[item, weight]` pairs. */
    weighted(pairs) {
        let left = this.float() * pairs.reduce((sum, [, weight]) => sum + weight, 0);
        for (const [item, weight] of pairs) {
            left -= weight;
            if (left < 0)
                return item;
        }
        return pairs.at(-1)[0];
    }
    shuffled(items) {
        const result = [...items];
        for (let i = result.length - 1; i > 0; i--) {
            const j = this.int(0, i);
            [result[i], result[j]] = [result[j], result[i]];
        }
        return result;
    }
    /** Up to `count` different items. */
    sample(items, count) {
        return this.shuffled(items).slice(0, count);
    }
}

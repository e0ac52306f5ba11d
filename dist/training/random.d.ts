/** A seeded source of randomness (mulberry32): the same seed gives the same draws on every machine. */
export declare class Random {
    #private;
    constructor(seed: number);
    /** Uniform in [low, high). */
    float(low?: number, high?: number): number;
    /** Uniform from low to high, both included. */
    int(low: number, high: number): number;
    chance(probability: number): boolean;
    pick<T>(items: readonly T[]): T;
    /** Picks by weight from `[item, weight]` pairs. */
    weighted<T>(pairs: readonly (readonly [T, number])[]): T;
    shuffled<T>(items: readonly T[]): T[];
    /** Up to `count` different items. */
    sample<T>(items: readonly T[], count: number): T[];
}

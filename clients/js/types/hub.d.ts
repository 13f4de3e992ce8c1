/** A hub's public API. */
import type { Built, Draw, Drawn, Dropped, Entry, Search, Summary, WordList } from "./shapes.js";
/** @import { Built, Draw, Drawn, Dropped, Entry, Search, Summary, WordList } from "./shapes.js" */
export declare const CODE: RegExp;
export declare class Hub {
    #private;
    /**
     * Asks again up to `retries` times when the hub says to wait. `timeout` is in seconds.
     * @param {string | URL} url
     * @param {{token?: string, retries?: number, timeout?: number, fetch?: (url: string, options: RequestInit) => Promise<Response>}} [options]
     */
    constructor(url: string | URL, options?: {
        token?: string;
        retries?: number;
        timeout?: number;
        fetch?: (url: string, options: RequestInit) => Promise<Response>;
    });
    /** One page of matching lists. @param {Search & {page?: number}} [filters] @returns {Promise<{results: Summary[], next: string | null}>} */
    search(filters?: Search & {
        page?: number;
    }): Promise<{
        results: Summary[];
        next: string | null;
    }>;
    /** Every matching list. Pages are fetched as they are needed. @param {Search} [filters] @returns {AsyncGenerator<Summary>} */
    searchAll(filters?: Search): AsyncGenerator<Summary>;
    /** Whole, whatever the players' age: pass its words through `select`. @param {string} code @returns {Promise<WordList>} */
    getList(code: string): Promise<WordList>;
    /** Those of these lists that the hub shares, without their words. @param {string[]} codes @returns {Promise<Summary[]>} */
    summaries(codes: string[]): Promise<Summary[]>;
    /** @returns {Promise<{slug: string, names: Record<string, string>}[]>} */
    themes(): Promise<{
        slug: string;
        names: Record<string, string>;
    }[]>;
    /**
     * Entries on any topic from the hub's lexicon, best fit first.
     * @param {{topic?: string, language?: string, tier?: number | number[], age?: number | null, count?: number}} [order]
     * @returns {Promise<Built>}
     */
    build(order?: {
        topic?: string;
        language?: string;
        tier?: number | number[];
        age?: number | null;
        count?: number;
    }): Promise<Built>;
    /** Random, distinct words. @param {Draw} [filters] @returns {Promise<Drawn>} */
    draw(filters?: Draw): Promise<Drawn>;
    /** Reads and grades a pasted list. Nothing is stored. @param {string} text @returns {Promise<{language: string, words: Entry[], dropped: Dropped[]}>} */
    inspect(text: string): Promise<{
        language: string;
        words: Entry[];
        dropped: Dropped[];
    }>;
    /** Any route below /api/v1/ that answers with JSON. @param {string} path @param {Record<string, string>} [query] @returns {Promise<any>} */
    get(path: string, query?: Record<string, string>): Promise<any>;
}

/** Reads the hub's feed of changes, and checks what it sends. */
import type { Hub } from "./hub.js";
import type { Entry, Filter, WordList } from "./shapes.js";
export type Bookmark = {
    cursor: string;
    /**
     * the cursor of the last finished sync
     */
    settled?: string;
    /**
     * held from before a reset and not sent since: removed at the feed's end
     */
    unconfirmed?: string[];
};
export type Step = {
    changed: WordList[];
    removed: string[];
    bookmark: Bookmark;
};
export type Sent = WordList & {
    difference?: (Entry | [number, number])[];
    digest?: string;
};
export type Page = {
    changed: Sent[];
    removed: string[];
    cursor: string;
    more: boolean;
    reset: boolean;
};
/** @import { Hub } from "./hub.js" */
/** @import { Entry, Filter, WordList } from "./shapes.js" */
/**
 * @typedef {object} Bookmark how far a sync has come. Once it has finished, `{cursor}` says all
 * @property {string} cursor
 * @property {string} [settled] the cursor of the last finished sync
 * @property {string[]} [unconfirmed] held from before a reset and not sent since: removed at the feed's end
 */
/** @typedef {{changed: WordList[], removed: string[], bookmark: Bookmark}} Step */
/** @typedef {WordList & {difference?: (Entry | [number, number])[], digest?: string}} Sent */
/** @typedef {{changed: Sent[], removed: string[], cursor: string, more: boolean, reset: boolean}} Page */
/**
 * The changes since `bookmark`, a page at a time, for a program that stores lists in its own way.
 * Each list is whole and checked. Save a step's lists and its bookmark together.
 * @param {Hub} hub @param {Filter & {extras?: "omit"}} filter
 * @param {Record<string, WordList>} held by code, what this filter has brought so far
 * @param {Bookmark} [bookmark] @returns {AsyncGenerator<Step>}
 */
export declare function followFeed(hub: Hub, filter: Filter & {
    extras?: "omit";
}, held: Record<string, WordList>, bookmark?: Bookmark): AsyncGenerator<Step>;

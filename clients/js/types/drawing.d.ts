/** Draws from lists that are held, as the hub does from its own. */
import type { Query } from "./queries.js";
import type { Drawn, Entry, WordList } from "./shapes.js";
export type Pool = {
    served: Entry[];
    withheld: Entry[];
};
/** @import { Query } from "./queries.js" */
/** @import { Drawn, Entry, WordList } from "./shapes.js" */
/** @typedef {{served: Entry[], withheld: Entry[]}} Pool */
/** @param {WordList[]} lists those that `query` names, if it names any @param {Query} query @returns {Pool} */
export declare function poolOf(lists: WordList[], query: Query): Pool;
/** @param {Pool} pool @param {number} count @returns {Drawn} */
export declare function drawFrom({ served, withheld }: Pool, count: number): Drawn;

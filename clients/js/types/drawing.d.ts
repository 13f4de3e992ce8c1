/** Draws from lists that are held, as the hub does from its own. */
import type { Query } from "./queries.js";
import type { Drawn, WordList } from "./shapes.js";
/** @import { Query } from "./queries.js" */
/** @import { Drawn, Entry, WordList } from "./shapes.js" */
/** @param {WordList[]} lists those that `query` names, if it names any @param {Query} query @returns {Drawn} */
export declare function drawFrom(lists: WordList[], query: Query): Drawn;

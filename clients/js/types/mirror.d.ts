/** Keeps a copy of a hub's lists, and draws from it offline. */
import type { Bookmark } from "./feed.js";
import type { Hub } from "./hub.js";
import type { Draw, Drawn, Filter, Store, WordList } from "./shapes.js";
export type Copy = {
    lists: Record<string, WordList>;
    digests: Record<string, string>;
    bookmark: Bookmark;
    theme?: string;
};
/** The lists that match a filter. Only `sync` needs the hub. */
export declare class Mirror {
    #private;
    /** @param {Hub} hub @param {Store<Copy>} store @param {Filter} [filter] */
    constructor(hub: Hub, store: Store<Copy>, filter?: Filter);
    /**
     * If it fails, the mirror keeps the pages that came whole, and the next sync goes on from there.
     * @returns {Promise<{written: number, removed: number, held: number}>}
     */
    sync(): Promise<{
        written: number;
        removed: number;
        held: number;
    }>;
    /** Those that are held, but for any that was damaged, which the next sync mends. @returns {Promise<WordList[]>} */
    lists(): Promise<WordList[]>;
    /** @param {string} code @returns {Promise<WordList>} */
    getList(code: string): Promise<WordList>;
    /** As `Hub.draw`. A filter that is left out is the mirror's own, but for `unchecked`. @param {Draw} [filters] @returns {Promise<Drawn>} */
    draw(filters?: Draw): Promise<Drawn>;
}

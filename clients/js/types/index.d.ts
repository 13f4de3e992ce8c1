/** Search, draw and mirror the word lists of a WordHub. */
export { browserStore } from "./browser-store.js";
export { HubError, SyncError } from "./errors.js";
export { followFeed } from "./feed.js";
export { Hub } from "./hub.js";
export { Mirror } from "./mirror.js";
export { select } from "./selection.js";
export * from "./shapes.js";

/** @typedef {{detail: string, errors?: {field: string, detail: string}[]}} Problem */
export type Problem = {
    detail: string;
    errors?: {
        field: string;
        detail: string;
    }[];
};
export declare class HubError extends Error {
    /** The HTTP status, or 0 if no usable reply came. */
    status: number;
    /** What the hub said, if the answer was its own. */
    problem: Problem | undefined;
    /** In seconds. */
    retryAfter: number | undefined;
    /** What is wrong with each field of the request. */
    errors: {
        [k: string]: string;
    };
    name: string;
    /** @param {string} message @param {{status?: number, problem?: Problem, retryAfter?: number, cause?: unknown}} [facts] */
    constructor(message: string, { status, problem, retryAfter, cause }?: {
        status?: number;
        problem?: Problem;
        retryAfter?: number;
        cause?: unknown;
    });
}
/** A mirror refused what the hub sent, or lacks a list. Its lists are as they were. */
export declare class SyncError extends HubError {
    name: string;
}
export declare const NOT_A_HUB = "The reply is not from a WordHub. Check the address.";

/** @typedef {{detail: string, errors?: {field: string, detail: string}[]}} Problem */

export class HubError extends Error {
  name = "HubError";

  /** @param {string} message @param {{status?: number, problem?: Problem, retryAfter?: number, cause?: unknown}} [facts] */
  constructor(message, { status = 0, problem, retryAfter, cause } = {}) {
    super(message, cause ? { cause } : {});
    /** The HTTP status, or 0 if no usable reply came. */
    this.status = status;
    /** What the hub said, if the answer was its own. */
    this.problem = problem;
    /** In seconds. */
    this.retryAfter = retryAfter;
    /** What is wrong with each field of the request. */
    this.errors = Object.fromEntries((problem?.errors ?? []).map(({ field, detail }) => [field, detail]));
  }
}

/** A mirror refused what the hub sent, or lacks a list. Its lists are as they were. */
export class SyncError extends HubError {
  name = "SyncError";
}

export const NOT_A_HUB = "The reply is not from a WordHub. Check the address.";

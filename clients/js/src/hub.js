/** A hub's public API. */

import { HubError, NOT_A_HUB } from "./errors.js";
import { DRAW_FILTERS, queryOf } from "./queries.js";

/** @import { Built, Draw, Drawn, Dropped, Entry, Search, Summary, WordList } from "./shapes.js" */

export const CODE = /^[A-Za-z0-9]{1,40}$/;
const LONGEST_WAIT = 60;
const SEARCH_FILTERS = "q language theme tier age author mine favourites ordering page".split(" ");

export class Hub {
  #api;
  #options;

  /**
   * Asks again up to `retries` times when the hub says to wait. `timeout` is in seconds.
   * @param {string | URL} url
   * @param {{token?: string, retries?: number, timeout?: number, fetch?: (url: string, options: RequestInit) => Promise<Response>}} [options]
   */
  constructor(url, options = {}) {
    if (!/^https?:\/\/[^/]/.test(String(url)))
      throw new TypeError("Start the hub's address with http:// or https://, and then its host.");
    // `fetch` would quote it in its error.
    if (options.token && !/^[!-~]+\s*$/.test(options.token))
      throw new TypeError("That is not an API token: it holds a space, a second line or the like.");
    this.#api = `${String(url).replace(/(\/api\/v1)?\/*$/, "")}/api/v1/`;
    this.#options = options;
  }

  /** One page of matching lists. @param {Search & {page?: number}} [filters] @returns {Promise<{results: Summary[], next: string | null}>} */
  async search(filters = {}) {
    return this.get("lists/", queryOf(filters, SEARCH_FILTERS));
  }

  /** Every matching list. Pages are fetched as they are needed. @param {Search} [filters] @returns {AsyncGenerator<Summary>} */
  async *searchAll(filters = {}) {
    for (let page = 1; ; page++) {
      const { results, next } = await this.search({ ...filters, page });
      yield* results;
      if (!next) return;
    }
  }

  /** Whole, whatever the players' age: pass its words through `select`. @param {string} code @returns {Promise<WordList>} */
  async getList(code) {
    if (!CODE.test(code)) throw new TypeError(`${code} is not a list code.`);
    return this.get(`lists/${code}/`);
  }

  /** Those of these lists that the hub shares, without their words. @param {string[]} codes @returns {Promise<Summary[]>} */
  async summaries(codes) {
    const lists = [];
    for (let cursor = "", more = codes.length > 0; more; ) {
      const page = await this.get("sync/", { lists: codes.join(), ...(cursor && { cursor }) });
      lists.push(...page.changed);
      ({ cursor, more } = page);
    }
    return lists;
  }

  /** @returns {Promise<{slug: string, names: Record<string, string>}[]>} */
  async themes() {
    return (await this.get("themes/")).results;
  }

  /**
   * Entries on any topic from the hub's lexicon, best fit first.
   * @param {{topic?: string, language?: string, tier?: number | number[], age?: number | null, count?: number}} [order]
   * @returns {Promise<Built>}
   */
  async build(order = {}) {
    return this.get("words/", queryOf(order, ["topic", "language", "tier", "age", "count"]));
  }

  /** Random, distinct words. @param {Draw} [filters] @returns {Promise<Drawn>} */
  async draw(filters = {}) {
    return this.get("draw/", queryOf(filters, DRAW_FILTERS));
  }

  /** Reads and grades a pasted list. Nothing is stored. @param {string} text @returns {Promise<{language: string, words: Entry[], dropped: Dropped[]}>} */
  inspect(text) {
    return this.#ask("inspect/", { text });
  }

  /** Any route below /api/v1/ that answers with JSON. @param {string} path @param {Record<string, string>} [query] @returns {Promise<any>} */
  get(path, query = {}) {
    return this.#ask(`${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(query)}`);
  }

  /** @param {string} path @param {object} [body] */
  async #ask(path, body) {
    for (let { retries = 3 } = this.#options; ; retries--) {
      const { response, answer } = await this.#send(path, body);
      if (response.ok && answer) return answer;
      if (response.ok) throw new HubError(NOT_A_HUB);
      const refusal = refusalOf(response, answer);
      const wait = refusal.retryAfter ?? 1;
      if (![429, 503].includes(refusal.status) || retries <= 0 || wait > LONGEST_WAIT) throw refusal;
      await new Promise((resolve) => setTimeout(resolve, 1000 * wait));
    }
  }

  /** @param {string} path @param {object} [body] */
  async #send(path, body) {
    const { token, timeout = 60, fetch: send = fetch } = this.#options;
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), 1000 * timeout);
    try {
      const response = await send(this.#api + path, {
        signal: patience.signal,
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(body && { "Content-Type": "application/json" }),
        },
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      });
      return { response, answer: parsed(await response.text()) };
    } catch (cause) {
      throw new HubError(`Cannot reach the hub: ${/** @type {Error} */ (cause).message}.`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Nothing for a proxy's or a captive portal's page. @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {Response} response @param {any} answer */
function refusalOf({ status, headers, url }, answer) {
  const problem = answer?.detail ? answer : undefined;
  const wait = headers.get("Retry-After") ?? "";
  const message = `The hub answered ${status}${problem ? `: ${problem.detail}` : ` at ${url.split("?")[0]}.`}`;
  return new HubError(message, {
    status,
    problem,
    retryAfter: /^\d+$/.test(wait) ? Number(wait) : undefined,
  });
}

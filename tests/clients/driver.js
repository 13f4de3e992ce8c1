// Makes the call on each line of its input, and prints what came of it.
import { createInterface } from "node:readline";
import { Hub, HubError, Mirror, select } from "../../clients/js/src/index.js";
import { folderStore } from "../../clients/js/src/node.js";
import { bare } from "../../clients/js/src/same-word.js";
import { wording } from "../../clients/js/src/selection.js";

const TIMEOUT = 1234;
let waits = [];
const realTimeout = setTimeout;
globalThis.setTimeout = (run, ms, ...rest) => {
  const isWait = ms !== 1000 * TIMEOUT && /hub\.js/.test(caller());
  if (isWait) waits.push(ms / 1000);
  return realTimeout(run, isWait ? 0 : ms, ...rest);
};
const caller = () => new Error().stack.split("\n")[3];

const hubAt = (url) => new Hub(url, { timeout: TIMEOUT });
const CALLS = {
  hub: (url, method, ...values) => hubAt(url)[method](...values),
  mirror: (url, folder, filter, method, argument) =>
    new Mirror(hubAt(url), folderStore(folder), filter)[method](argument),
  async oneMirror(url, folder, steps) {
    const mirror = new Mirror(hubAt(url), folderStore(folder));
    const results = [];
    for (const [method, argument] of steps) results.push(await mirror[method](argument));
    return results;
  },
  connect: (url, token) => Boolean(new Hub(url, { token })),
  async search(url, filters) {
    const lists = [];
    for await (const list of hubAt(url).searchAll(filters)) lists.push(list);
    return lists;
  },
  select(words, { every_word: everyWord, vouched, ...audience }) {
    const { served, withheld } = select(words, { ...audience, everyWord, vouched: new Set(vouched) });
    return [served.map(wording), withheld.map(wording)];
  },
  bare: (texts) => texts.map(bare),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  waits = [];
  try {
    console.log(JSON.stringify({ result: await CALLS[name](...values), waits }));
  } catch (error) {
    const { message, status, problem, retryAfter = null } = error;
    const refusal = error instanceof HubError && [message, status, problem, retryAfter];
    console.log(JSON.stringify({ refusal, mistake: message, waits }));
  }
}

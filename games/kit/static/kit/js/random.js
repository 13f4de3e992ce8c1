/**
 * Up to `count` of the items, in random order.
 * @template T @param {readonly T[]} items @param {number} [count] @returns {T[]}
 */
export function sample(items, count = items.length) {
  const rest = [...items];
  const wanted = Math.min(count, rest.length);
  for (let done = 0; done < wanted; done++) {
    const pick = done + Math.floor(Math.random() * (rest.length - done));
    [rest[done], rest[pick]] = [rest[pick], rest[done]];
  }
  return rest.slice(0, wanted);
}

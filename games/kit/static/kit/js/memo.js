/**
 * Screens ask for everything at every redraw, so work that is heavy is done only when an input was replaced.
 * @template T @param {() => unknown[]} inputs @param {() => T} work @returns {() => T}
 */
export function memo(inputs, work) {
  /** @type {{inputs: unknown[], value: T} | null} */
  let last = null;
  return () => {
    const now = inputs();
    if (!last || now.some((input, index) => input !== last?.inputs[index]))
      last = { inputs: now, value: work() };
    return last.value;
  };
}

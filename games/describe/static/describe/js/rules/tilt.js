/** Reads nods of a phone that is held to a forehead, upright or on its side. */

const UPRIGHT_DEGREES = 22;
const NOD_DEGREES = 42;

/** How far the screen faces the ceiling, from -90 (the floor) to 90. @param {number} beta @param {number} gamma */
function elevation(beta, gamma) {
  const radian = Math.PI / 180;
  return Math.asin(Math.cos(beta * radian) * Math.cos(gamma * radian)) / radian;
}

/**
 * A nod counts only from upright, so neither a phone on the table nor one long nod marks word after word.
 * @param {boolean} armed @param {number} beta @param {number} gamma of a deviceorientation event
 * @returns {{armed: boolean, result?: "got" | "pass"}}
 */
export function readTilt(armed, beta, gamma) {
  const degrees = elevation(beta, gamma);
  if (Math.abs(degrees) < NOD_DEGREES) return { armed: armed || Math.abs(degrees) < UPRIGHT_DEGREES };
  return armed ? { armed: false, result: degrees < 0 ? "got" : "pass" } : { armed };
}

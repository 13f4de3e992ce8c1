/** Screens are functions from state to nodes. Patching in place keeps focus, scroll and half-typed Hangul. */

const SVG_TAGS = new Set(["svg", "path", "circle"]);
/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();
let draw = () => {};

/** @param {() => void} callback */
export function onRedraw(callback) {
  draw = callback;
}

/** Event handlers need not call this; timers and promises must. */
export function redraw() {
  draw();
}

export class VNode {
  /** @param {string} selector @param {Record<string, any>} props @param {Child[]} children */
  constructor(selector, props, children) {
    const [tag, ...classes] = selector.split(".");
    this.tag = tag;
    /** @type {Record<string, any>} */
    this.props = { ...props, class: [...classes, props.class].flat().filter(Boolean).join(" ") || null };
    /** @type {(VNode | string)[]} */
    this.children = children.flat(2).map((child) => {
      if (child === false || child == null) return "";
      return typeof child === "object" ? child : String(child);
    });
  }
}

/**
 * Props are attributes, `on…` handlers, `vars` (custom properties), `key`, and `class` (one or several).
 * @param {string} selector a tag with classes, such as "button.primary"
 * @param {[Record<string, any>, ...Child[]] | Child[]} content props, if any, then children; strings always become text
 */
export function h(selector, ...content) {
  const props = content[0]?.constructor === Object ? content.shift() : {};
  return new VNode(selector, Object(props), /** @type {Child[]} */ (content));
}

/** An element with one child for each item. @template T @param {string} selector @param {T[]} items @param {(item: T, index: number) => Leaf} draw */
export const listOf = (selector, items, draw) => h(selector, items.map(draw));

/** @param {Element} parent @param {(VNode | string)[]} children */
export function render(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && fits(old, child) ? old : create(child);
    if (typeof child !== "string") patch(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node} node @param {VNode | string} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const old = drawn.get(node);
  return old?.tag === child.tag && old.props.key === child.props.key;
}

/** @param {VNode | string} child */
function create(child) {
  if (typeof child === "string") return new Text(child);
  if (SVG_TAGS.has(child.tag)) return document.createElementNS("http://www.w3.org/2000/svg", child.tag);
  return document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {VNode} next */
function patch(element, next) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, next);
  render(element, next.children);
  for (const name of Object.keys({ ...old, ...next.props })) {
    const value = next.props[name];
    if (name.startsWith("on")) {
      if (!(name in old)) element.addEventListener(name.slice(2), dispatch);
    } else if (name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name === "vars") {
      for (const each of Object.keys(value ?? {})) element.style.setProperty(`--${each}`, value[each]);
    } else if (name !== "key" && value !== old[name]) {
      setAttribute(element, name, value);
    }
  }
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @param {Event} event */
function dispatch(event) {
  const handler = drawn.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`];
  const outcome = handler?.(event);
  if (outcome instanceof Promise) outcome.finally(redraw);
  // A node that is being replaced loses focus in the middle of a redraw.
  queueMicrotask(redraw);
}

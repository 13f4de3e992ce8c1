/** The types that every screen uses. */

type VNode = import("/static/kit/js/dom.js").VNode;
type Leaf = VNode | string | number | false | null | undefined;
type Child = Leaf | Leaf[] | (Leaf | Leaf[])[];

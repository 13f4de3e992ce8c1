/** When two texts are one word, by the hub's own rule. One table tests both. */
/** The form in which "ice cream", "Ice-cream!" and "icecream" are equal. @param {string} text */
export declare function bare(text: string): string;

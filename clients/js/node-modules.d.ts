// All that src/node.js uses of Node.js. Its full types would let the browsers' scripts use it too.
declare module "node:fs/promises" {
  export function mkdir(path: string, options: { recursive: true }): Promise<unknown>;
  export function readFile(path: string, encoding: "utf8"): Promise<string>;
  export function rename(from: string, to: string): Promise<void>;
  export function writeFile(path: string, text: string): Promise<void>;
}

/**
 * Some lists in a world's state grow as it is explored, and change only near their end. A save holds each long list
 * as pages, which are parts like chunks, so that only the pages that changed are written again.
 */
import type { SavedWorld } from "../wire/world.ts";

const PREFIX = "page ";
const PAGE_LENGTH = 256;
/** How far into the state lists are looked for. A mechanic's are at this depth. */
const DEEPEST = 5;

/** It stands in the state for a list. */
interface Paged {
  $list: string;
  pages: number;
}

const nameOf = (list: string, page: number) => `${PREFIX}${list} ${page}`;

export class Pages {
  private readonly saved = new Map<string, string>();

  /**
   * Returns the state as JSON without its long lists, and their pages that changed since the last call. The fields of
   * `whole` join the state as they are.
   */
  split(state: object, whole: object): Pick<SavedWorld, "state" | "chunks"> {
    const chunks: SavedWorld["chunks"] = {};
    const paged = this.withoutLists(state, [], chunks) as object;
    return { state: JSON.stringify({ ...paged, ...whole }), chunks };
  }

  private withoutLists(value: unknown, path: (string | number)[], changes: SavedWorld["chunks"]): unknown {
    if (Array.isArray(value) && value.length > PAGE_LENGTH) return this.store(value, path.join("."), changes);
    if (path.length === DEEPEST) return value;
    const inner = (each: unknown, key: string | number) =>
      each && typeof each === "object" ? this.withoutLists(each, [...path, key], changes) : each;
    if (Array.isArray(value)) return value.map(inner);
    if (Object.getPrototypeOf(value) !== Object.prototype) return value;
    return Object.fromEntries(Object.entries(value as object).map(([key, each]) => [key, inner(each, key)]));
  }

  private store(list: unknown[], $list: string, changes: SavedWorld["chunks"]): Paged {
    const pages = Math.ceil(list.length / PAGE_LENGTH);
    for (let page = 0; page < pages; page++) {
      const name = nameOf($list, page);
      const json = JSON.stringify(list.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH));
      if (json !== this.saved.get(name)) changes[name] = json;
      this.saved.set(name, json);
    }
    return { $list, pages };
  }
}

/** Returns the save with its lists back in its state. Like a chunk, a page that was not kept is lost. */
export function joinPages(saved: SavedWorld): SavedWorld {
  if (!saved.state.includes('{"$list":')) return saved;
  const read = ({ $list, pages }: Paged) =>
    Array.from({ length: Math.min(pages, Object.keys(saved.chunks).length) }, (_, page) =>
      JSON.parse(saved.chunks[nameOf($list, page)] ?? "[]"),
    ).flat();
  const state = JSON.parse(saved.state, (_, value) => (value?.$list ? read(value) : value));
  return { ...saved, state: JSON.stringify(state) };
}

export function isPage(part: string): boolean {
  return part.startsWith(PREFIX);
}

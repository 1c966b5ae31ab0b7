// Where the reader is, kept in the address so that links and the back button work.

export function link(view, actor, item) {
  return `#${new URLSearchParams({ view, actor: actor.id, ...(item && { item }) })}`;
}

export function currentRoute() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

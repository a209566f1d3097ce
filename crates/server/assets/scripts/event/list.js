/** What each child was made from, as JSON. @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Gives `parent` one child for each item. The child of an unchanged item stays, so that news does
 * not take a button from under a finger or start an animation again.
 * @template T @param {Element} parent @param {T[]} items @param {(item: T) => Element} make
 */
export function showList(parent, items, make) {
  const old = new Map([...parent.children].map((child) => [sources.get(child), child]));
  const wanted = new Set();
  for (const item of items) {
    const source = JSON.stringify(item);
    const child = old.get(source) ?? make(item);
    old.delete(source);
    sources.set(child, source);
    wanted.add(child);
  }
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  [...wanted].forEach((child, index) => {
    const there = parent.children[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

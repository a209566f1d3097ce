// Checks of the words on a page, and of how they fit. Each runs in the page.

/** Words in ASCII letters, which in the pseudo-language cannot have come from the catalogue. */
export function findEnglish(names) {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest("code, pre, kbd, script, noscript, time, .code, .cm-editor"))
      texts.push(data);
  }
  for (const name of ["aria-label", "title", "alt", "placeholder"]) {
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name));
  }
  for (const meta of document.querySelectorAll("[property='og:title'], [name=description]"))
    texts.push(meta.content);
  const withoutNames = (text) => names.reduce((rest, name) => rest.replaceAll(name, ""), text);
  return [...new Set(texts.filter((text) => /[a-z]{2}|[<>{}]/i.test(withoutNames(text))))];
}

/** Elements whose words reach off the screen, or out of their own box. Only names may be cut. */
export function findOverflows() {
  const width = document.documentElement.clientWidth;
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    const element = text.parentElement;
    const isExempt = element.closest(
      "bdi, .name, .brand, .unseen, .skip, .reading, option, svg, .cm-editor, #lessons pre",
    );
    if (isExempt || !element.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    const box = element
      .closest("button, .button, .card, .seat, .news, .place, main, body")
      .getBoundingClientRect();
    const isOffScreen = words.left < -1 || words.right > width + 1;
    // The workshop's panels scroll down, within a page that does not.
    const scrolls =
      element.closest("#guide, #output, .workshop #stage") && !element.closest("button");
    const spill = Math.max(
      box.left - words.left,
      words.right - box.right,
      ...(scrolls ? [] : [box.top - words.top, words.bottom - box.bottom]),
    );
    if (
      words.width > 0 &&
      (isOffScreen || (spill > 3 && !element.closest("#menu, #toast, dialog")))
    )
      faults.push(text.data);
  }
  for (const control of document.querySelectorAll("button, .button, select, input")) {
    const { left, right } = control.getBoundingClientRect();
    if (left < -1 || right > width + 1) faults.push(control.outerHTML);
  }
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  return faults;
}

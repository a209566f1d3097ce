// Checks of the words on a page, and of how they fit. Each runs in the page.

/** Words in ASCII letters, which in the pseudo-language cannot have come from the catalogue. */
export function findEnglish(names) {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (
      !parentElement.closest(
        "code, pre, kbd, script, noscript, time, .code, .cm-editor, #languages li",
      )
    )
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

/** Words in Latin letters that are too long for their control or heading, and so are cut in two. */
export function findBrokenWords() {
  const broken = [];
  for (const holder of document.querySelectorAll("button, .button, h1, h2, th, dt, label")) {
    // Only some browsers have a dictionary to hyphenate by.
    holder.style.hyphens = "manual";
    const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { currentNode: text } = walker;
      if (text.parentElement.closest("bdi, .unseen, .reading")) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+/gu)) {
        const range = document.createRange();
        // After a soft hyphen, the first letter's box includes that hyphen, on the line before.
        range.setStart(text, index + (text.data[index - 1] === "\u00ad" ? 1 : 0));
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    }
  }
  return broken;
}

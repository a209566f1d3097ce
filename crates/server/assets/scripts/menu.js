// The menu: one panel on a narrow screen, and a list under each group's button on a wide one.

const toggles = [...document.querySelectorAll(".masthead [aria-expanded]")];
const isOpen = (/** @type {Element} */ toggle) => toggle.getAttribute("aria-expanded") === "true";

/** @param {Element} [chosen] */
function openOnly(chosen) {
  for (const toggle of toggles) toggle.setAttribute("aria-expanded", `${toggle === chosen}`);
}

for (const toggle of toggles) {
  toggle.addEventListener("click", () => openOnly(isOpen(toggle) ? undefined : toggle));
}

addEventListener(
  "click",
  (event) => {
    const open = toggles.find(isOpen);
    if (
      !open ||
      !(event.target instanceof Element) ||
      event.target.closest(".masthead [aria-expanded]")
    )
      return;
    openOnly();
    // A tap that closes the menu must not also drop a disc.
    if (event.target.closest("four-board")) event.stopPropagation();
  },
  { capture: true },
);

// iOS sends no click for a tap on plain content.
addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element && !target.closest(".masthead, four-board")) openOnly();
});

addEventListener("keyup", ({ key }) => {
  const open = toggles.find(isOpen);
  if (!(open instanceof HTMLElement)) return;
  const hasTabbedAway = key === "Tab" && !open.parentElement?.contains(document.activeElement);
  if (key === "Escape" || hasTabbedAway) openOnly();
  if (key === "Escape") open.focus();
});

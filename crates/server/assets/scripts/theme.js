// Runs before the first paint, so that the page never flashes the wrong theme or size.
{
  const root = document.documentElement;
  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    root.dataset.theme = localStorage.getItem("theme") || root.dataset.theme;
  } catch {
    // Storage is blocked, so the system's theme stands.
  }

  // Without svh, 100vh would reach under a phone's toolbar.
  if (!CSS.supports("height", "1svh")) {
    const measure = () => root.style.setProperty("--vh", `${root.clientHeight / 100}px`);
    addEventListener("resize", measure);
    addEventListener("DOMContentLoaded", measure);
    measure();
  }
}

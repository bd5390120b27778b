/**
 * A phone's keyboard covers the foot of the page without making it shorter, and no CSS unit knows of it. This keeps
 * `--visible-inset` and `--vh` of theme.css at the part that is left.
 */
export function followVisibleArea(): void {
  const area = window.visualViewport;
  if (!area) return;
  const { style } = document.documentElement;
  let lastHeight = area.height;

  const follow = (): void => {
    const { height, offsetTop, scale } = area;
    // Whoever has zoomed in wants to move over the page, not to have it follow them.
    const zoomed = scale > 1.01;
    style.setProperty("--visible-inset", zoomed ? null : `${offsetTop}px 0 calc(100% - ${offsetTop + height}px)`);
    style.setProperty("--vh", zoomed ? null : `${height / 100}px`);
    if (!zoomed && height < lastHeight) {
      document.querySelector(":is(input, textarea, [contenteditable]):focus")?.scrollIntoView({ block: "nearest" });
    }
    lastHeight = height;
  };
  area.addEventListener("resize", follow);
  area.addEventListener("scroll", follow);
}

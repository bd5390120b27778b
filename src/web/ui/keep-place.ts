/**
 * Notes where the focus is. A dialog that closes gives it back, unless the button that opened it has gone meanwhile;
 * the function returned then puts it on what held that button, so that Tab goes on from there and not from the top.
 */
export function keepPlace(): () => void {
  const trail: HTMLElement[] = [];
  for (let at = document.activeElement; at instanceof HTMLElement; at = at.parentElement) trail.push(at);
  return () => {
    const holder = trail.find(({ isConnected }) => isConnected);
    if (!holder || holder === trail[0]) return;
    if (!holder.hasAttribute("tabindex")) {
      holder.tabIndex = -1;
      holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
    }
    holder.focus({ preventScroll: true });
  };
}

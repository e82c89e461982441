/**
 * When the focused control of a shadow root is removed, as «Jugar otra vez» is once pressed, the
 * browser sends the focus to the top of the page. This sends it to the board instead.
 * @param {ShadowRoot} root
 */
export function keepFocusInside(root) {
  /** @type {Element | null} */
  let focused = null;
  root.addEventListener("focusin", () => (focused = root.activeElement));
  // Later, because some browsers report a removal as a loss of focus.
  root.addEventListener("focusout", () => setTimeout(() => (focused = root.activeElement)));

  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const cursor = root.querySelector("[data-square][tabindex='0']");
    if (cursor instanceof HTMLElement) cursor.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

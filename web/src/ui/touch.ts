/** A browser sends no click while another finger rests on the screen, so this does. */
export function clickBesideRestingFingers(): void {
  const onEnd = (event: TouchEvent): void => {
    const [touch] = event.changedTouches;
    if (!touch || event.touches.length === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest<HTMLElement>("button, label");
    const under = document.elementFromPoint(touch.clientX, touch.clientY);
    if (!control?.contains(under) || control.closest(".board")) return;
    event.preventDefault();
    control.click();
  };
  addEventListener("touchend", onEnd, { passive: false });
}

// A diagram or a puzzle takes its height from its width and its texts, so CSS alone cannot fit it to a frame.

const STEP = 0.98;
const LEAST_WIDTH = { 'tetris-diagram': 120, 'tetris-puzzle': 240 } as Record<string, number>;

/** The widest that fits, or else the least tall. It tries each in turn, since texts wrap and make a narrow one taller. */
function bestWidth(element: HTMLElement, widest: number): number {
  let best = { width: widest, height: Infinity };
  for (let width = widest; ; width = Math.floor(width * STEP)) {
    element.style.width = `${width}px`;
    const { height } = element.getBoundingClientRect();
    if (height < best.height) best = { width, height };
    if (height <= innerHeight || width <= LEAST_WIDTH[element.localName]!) return best.width;
  }
}

/** Keeps the element as large as fits whole. Only a new frame size makes it grow, so it stays put between pages. */
export function keepFitted(element: HTMLElement): void {
  let width = innerWidth;
  let fittedHeight: number | undefined;

  function fit(widest: number): void {
    width = bestWidth(element, widest);
    element.style.width = `${width}px`;
    fittedHeight = element.offsetHeight;
  }

  const observer = new ResizeObserver(() => {
    if (element.offsetHeight === fittedHeight) return;
    // Resizing an observed element from here counts as a loop.
    observer.disconnect();
    fit(width);
    requestAnimationFrame(() => observer.observe(element));
  });
  observer.observe(element);
  addEventListener('resize', () => fit(innerWidth));
}

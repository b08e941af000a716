/** The newest features that the elements cannot do without: custom states, `round()` and `light-dark()`. */
const isSupported = () =>
  'states' in ElementInternals.prototype && CSS.supports('outline:round(1px,1px) light-dark(red,red)');

/** The first definition of a tag wins, so that several copies of this library can share a page. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!globalThis.customElements || customElements.get(tag)) return;
  if (globalThis.ElementInternals && isSupported()) customElements.define(tag, element);
  else void import('../stand-in.js').then(({ defineStandIn }) => defineStandIn(tag));
}

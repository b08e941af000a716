/** Walking up the DOM across shadow roots. */

export type Root = Document | ShadowRoot;

/** The element's own root, then each root around it, out to the document. */
export function rootsOf(element: Element): Root[] {
  const root = element.getRootNode() as Root;
  return [root, ...('host' in root && root.nodeType === 11 ? rootsOf(root.host) : [])];
}

/** The node, then each of its parents and shadow hosts. */
export function ancestorsOf(start: Node | null): Node[] {
  const nodes: Node[] = [];
  for (let node = start; node; node = node.nodeType === 11 ? (node as ShadowRoot).host : node.parentNode) {
    nodes.push(node);
  }
  return nodes;
}

export function holdsFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Root).activeElement);
}

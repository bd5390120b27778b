/** As much of a node as is read, which both a browser's DOM and linkedom's have. */
export interface HtmlNode {
  readonly nodeType: number;
  readonly nodeName: string;
  readonly nodeValue: string | null;
  readonly firstChild: HtmlNode | null;
  readonly nextSibling: HtmlNode | null;
  getAttributeNames?(): string[];
  getAttribute?(name: string): string | null;
}

/** Names are in lower case, and so are the values of `style`. */
export interface HtmlElement {
  readonly node: HtmlNode;
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly style: ReadonlyMap<string, string>;
}

const ELEMENT = 1;
const TEXT = 3;
const ID = /^[\w-]{1,64}$/;

/** The `style` attribute is read as text: the content security policy keeps a browser from reading it, and linkedom is slow to. */
export function elementOf(node: HtmlNode): HtmlElement | null {
  if (node.nodeType !== ELEMENT) return null;
  const names = node.getAttributeNames?.() ?? [];
  const attributes = new Map(names.map((name) => [name.toLowerCase(), node.getAttribute?.(name) ?? ""]));
  const style = new Map<string, string>();
  for (const declaration of attributes.get("style")?.toLowerCase().split(";") ?? []) {
    const [name = "", value] = declaration.replace(/! ?important/, "").split(":");
    if (value) style.set(name.trim(), value.trim());
  }
  return { node, tag: node.nodeName.toLowerCase(), attributes, style };
}

export function wordsOf(node: HtmlNode): string {
  return node.nodeType === TEXT ? (node.nodeValue ?? "") : "";
}

export function childrenOf({ node }: HtmlElement): HtmlElement[] {
  const children: HtmlElement[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    const element = elementOf(child);
    if (element) children.push(element);
  }
  return children;
}

/** What is within a node, in order, up to so many nodes. */
export function* within({ firstChild }: HtmlNode, most = Number.POSITIVE_INFINITY): Generator<HtmlNode> {
  const waiting = firstChild ? [firstChild] : [];
  for (let node = waiting.pop(), count = 0; node && count < most; node = waiting.pop(), count++) {
    yield node;
    if (node.nextSibling) waiting.push(node.nextSibling);
    if (node.firstChild) waiting.push(node.firstChild);
  }
}

/** The text of something short, such as a name or a list's marker. */
export function labelOf(node: HtmlNode): string {
  return [...within(node, 20)].map(wordsOf).join("").replace(/\s+/g, " ").trim();
}

export function numberIn({ attributes }: HtmlElement, name: string): number | undefined {
  const value = attributes.get(name)?.trim() ?? "";
  return /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}

/** An id that this site put on what it shows, so that a copy keeps it. */
export function carriedId({ attributes }: HtmlElement, name: string): string | null {
  const id = attributes.get(`data-tirada-${name}`) ?? "";
  return ID.test(id) ? id : null;
}

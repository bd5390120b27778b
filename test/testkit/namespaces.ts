import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

/** Code that is loaded as one: the site's start, or the target of an `import()`. */
export interface Load {
  readonly importer: string;
  readonly file: string;
  /** The namespaces that its `lazy()` asks for. */
  readonly listed: readonly string[];
  /** The namespaces of the keys in that file and in all that it imports, each with one file that has such a key. */
  readonly needed: ReadonlyMap<string, string>;
}

interface Module {
  readonly imports: string[];
  readonly loads: Omit<Load, "needed">[];
  readonly namespaces: Set<string>;
}

/** Every load that can follow from an entry file, and what it needs of some keys. */
export function loadsFrom(entry: string, keys: readonly string[]): Load[] {
  const modules = new Map<string, Module>();
  const byNamespace = new Map<string, string[]>();
  for (const key of keys) byNamespace.set(namespaceIn(key), [...(byNamespace.get(namespaceIn(key)) ?? []), `${key}.`]);
  const loads = new Set([{ importer: entry, file: entry, listed: [] as readonly string[] }]);
  const found: Load[] = [];
  for (const load of loads) {
    const needed = new Map<string, string>();
    const files = new Set([load.file]);
    for (const file of files) {
      const module = modules.get(file) ?? readModule(file, byNamespace);
      modules.set(file, module);
      for (const imported of module.imports) files.add(imported);
      for (const later of module.loads) loads.add(later);
      for (const namespace of module.namespaces) needed.set(namespace, file);
    }
    found.push({ ...load, needed });
  }
  return found;
}

/** By namespace, each with a dot after it. */
type Keys = ReadonlyMap<string, readonly string[]>;

const namespaceIn = (key: string): string => key.replace(/\..*/s, "");

function readModule(file: string, keys: Keys): Module {
  const module: Module = { imports: [], loads: [], namespaces: new Set() };
  const selfLoaded: string[] = [];
  const sources = (path: ts.Node | undefined): string[] =>
    path && ts.isStringLiteral(path) && /^\..*\.tsx?$/.test(path.text) ? [join(dirname(file), path.text)] : [];

  function visit(node: ts.Node, listed: readonly string[]): void {
    if (ts.isTypeNode(node)) return;
    if (ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly) {
      module.imports.push(...sources(node.moduleSpecifier));
    }
    if (ts.isExportDeclaration(node) && !node.isTypeOnly) module.imports.push(...sources(node.moduleSpecifier));
    // Below the site there is no prose: what looks like a key there is the path of a command's field.
    const namespace = /(^|\/)src\/web\//.test(file) && namespaceOf(node, keys);
    if (namespace) module.namespaces.add(namespace);

    const callee = ts.isCallExpression(node) && node.expression.getText();
    const [first, second] = ts.isCallExpression(node) ? node.arguments : [];
    if (callee === "import") module.loads.push(...sources(first).map((to) => ({ importer: file, file: to, listed })));
    if (callee === "loadTexts") selfLoaded.push(...stringsOf(first));
    node.forEachChild((child) => visit(child, callee === "lazy" ? stringsOf(second) : listed));
  }

  visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true), []);
  for (const namespace of selfLoaded) module.namespaces.delete(namespace);
  return module;
}

/** Of a string that is a key or a group of keys, or of a template that begins like one. */
function namespaceOf(node: ts.Node, keys: Keys): string | undefined {
  if (!ts.isStringLiteralLike(node) && !ts.isTemplateHead(node)) return undefined;
  const starts = ts.isTemplateHead(node) ? [node.text] : [`${node.text}.`, `${node.text}_`];
  const namespace = namespaceIn(node.text);
  const isKey =
    node.text.includes(".") && keys.get(namespace)?.some((key) => starts.some((start) => key.startsWith(start)));
  return isKey ? namespace : undefined;
}

function stringsOf(list: ts.Node | undefined): string[] {
  return list && ts.isArrayLiteralExpression(list)
    ? list.elements.filter(ts.isStringLiteral).map(({ text }) => text)
    : [];
}

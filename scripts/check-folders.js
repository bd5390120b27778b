// Fails if folders import each other in a circle, at any depth and counting types. dependency-cruiser's own rule for
// folders misses a circle that passes through different subfolders of the same two.
import { cruise } from "dependency-cruiser";
import config from "../.dependency-cruiser.js";

/**
 * The two neighbours that an import joins, where the paths part. A folder's own files count as one of its subfolders.
 * @param {string} from @param {string} to @returns {[string, string]}
 */
function neighbours(from, to) {
  const [source, target] = [from, to].map((file) => [...file.split("/").slice(0, -1), "*"]);
  const depth = source.findIndex((name, at) => name !== target[at]);
  return [source.slice(0, depth + 1).join("/"), target.slice(0, depth + 1).join("/")];
}

const { output } = await cruise(["src", "tools"], config.options, config.options.enhancedResolveOptions);

/** For each folder, those that it imports, with one import as an example. @type {Map<string, Map<string, string>>} */
const imports = new Map();
for (const { source, dependencies } of output.modules) {
  for (const { resolved } of dependencies.filter(({ resolved }) => /^(src|tools)\//.test(resolved))) {
    const [from, to] = neighbours(source, resolved);
    if (from !== to) imports.set(from, (imports.get(from) ?? new Map()).set(to, `${source} imports ${resolved}`));
  }
}

const cleared = new Set();

/** @param {string[]} path @returns {void} */
function walk(path) {
  const folder = path.at(-1);
  if (cleared.has(folder)) return;
  const start = path.indexOf(folder);
  if (start < path.length - 1) {
    const steps = path.slice(start, -1).map((from, at) => imports.get(from).get(path[start + at + 1]));
    console.error(`Folders import each other: ${path.slice(start).join(" -> ")}\n  ${steps.join("\n  ")}`);
    process.exitCode = 1;
    return;
  }
  for (const next of imports.get(folder)?.keys() ?? []) walk([...path, next]);
  cleared.add(folder);
}

for (const folder of imports.keys()) walk([folder]);
if (!process.exitCode) console.log(`No cycle among ${cleared.size} folders.`);

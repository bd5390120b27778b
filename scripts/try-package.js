// Installs the package outside the checkout, as its users do, and tries what they get.
// With no arguments it runs every trial; `npm run check:package -- tarball-24` runs one.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { tryLibrary, trySite } from "./try-installed.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TRIALS = {
  "tarball-20": { node: "20.19", source: tarball },
  "tarball-24": { node: "24", source: tarball },
  "git-24": { node: "24", source: gitUrl },
};

const scratch = mkdtempSync(join(tmpdir(), "tirada-package-"));

/** @param {string[]} args @param {string} cwd @param {NodeJS.ProcessEnv} [env] @returns {void} */
function npm(args, cwd, env) {
  execFileSync("npm", [...args, "--loglevel=warn", "--no-audit", "--no-fund"], { cwd, env, stdio: ["ignore", 2, 2] });
}

/** @param {string} folder @returns {string} */
function newProject(folder) {
  mkdirSync(folder);
  const manifest = { private: true, type: "module", allowScripts: { "better-sqlite3": true } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  return folder;
}

/** @param {string} folder @returns {string} */
function tarball(folder) {
  npm(["pack", "--pack-destination", folder], ROOT);
  return join(folder, readdirSync(folder).find((name) => name.endsWith(".tgz")) ?? "");
}

/** Of the last commit: git sees nothing newer. @returns {string} */
function gitUrl() {
  const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: ROOT, encoding: "utf8" }).trim();
  return `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}#${commit}`;
}

/**
 * An environment in which `node`, for npm too, is that version, and addons compile against its headers.
 * @param {string} version @param {string} folder @returns {NodeJS.ProcessEnv}
 */
function withNode(version, folder) {
  // The package `node` only fetches this one, from an install script.
  const name = `node-${process.platform}-${process.arch}`;
  npm(["install", `${name}@${version}`], newProject(folder));
  const home = join(folder, "node_modules", name);
  // Optimising SQLite is most of the time that compiling takes, and proves nothing here.
  const quick = { CFLAGS: "-O0", CXXFLAGS: "-O0" };
  return { ...process.env, ...quick, PATH: join(home, "bin") + delimiter + process.env.PATH, npm_config_nodedir: home };
}

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRIALS)) {
    if (!Object.hasOwn(TRIALS, name)) throw new Error(`The trials are ${Object.keys(TRIALS).join(", ")}, not ${name}`);
    const { node, source } = TRIALS[name];
    const env = withNode(node, join(scratch, `${name}-node`));
    const project = newProject(join(scratch, name));
    npm(["install", source(project)], project, env);
    await trySite(project, env);
    tryLibrary(project, env, join(ROOT, "node_modules/.bin/tsc"));
    console.log(`${name} works on Node ${execFileSync("node", ["--version"], { env, encoding: "utf8" }).trim()}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}

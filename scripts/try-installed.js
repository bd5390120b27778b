// What must work in a project that has installed the package. Each function throws if it does not.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ClassicLevel } from "classic-level";
import { zipSync } from "fflate";

const EXAMPLE = `
import { resolveTask, type TaskInput } from "tirada";

const task: TaskInput = { difficulty: 5, skill: "trained" };
// @ts-expect-error Without real types, this would pass.
export const wrong: TaskInput = { difficulty: 5, skill: "lucky" };
console.log(resolveTask(task, 12).outcome);
`;

/** @param {string} tirada @param {string} project @param {NodeJS.ProcessEnv} env @returns {Promise<void>} */
export async function trySite(tirada, project, env) {
  const options = { cwd: project, env: { PATH: env.PATH }, stdio: ["ignore", "pipe", "inherit"] };
  const server = spawn(tirada, ["serve", "--port", "0"], options);
  const exited = once(server, "exit");
  try {
    await visit(await setupLink(server.stdout));
    execFileSync(tirada, ["backup", "copy.db"], options);
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
  execFileSync(tirada, ["restore", "copy.db", "--replace"], options);
  writeFileSync(join(project, "pack.zip"), await zippedPack(`${project}-pack`));
  const { entries } = JSON.parse(execFileSync(tirada, ["pack", "pack.zip", "--json"], options).toString());
  assert.equal(entries[0]?.name, "Soga");
}

/** A LevelDB, which takes the child process and its native addon to read. @param {string} folder @returns {Promise<Uint8Array>} */
async function zippedPack(folder) {
  const db = new ClassicLevel(folder);
  await db.put("!items!a", JSON.stringify({ name: "Soga", type: "equipment", system: {} }));
  await db.close();
  return zipSync(Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])));
}

/** @param {NodeJS.ReadableStream} output @returns {Promise<URL>} */
async function setupLink(output) {
  for await (const line of createInterface(output)) if (line.includes("/setup#")) return new URL(line.trim());
  throw new Error("The server ended without serving");
}

/** Loads the page and what it names, and writes through both native addons. @param {URL} link @returns {Promise<void>} */
async function visit(link) {
  const page = await (await fetch(link)).text();
  const assets = page.match(/\/assets\/[^"]+/g) ?? [];
  assert.ok(assets.length > 0, `The page names no assets: ${page}`);
  for (const asset of assets) {
    const response = await fetch(new URL(asset, link));
    assert.ok(response.ok && (await response.text()) !== page, `${asset} is missing`);
  }
  const setup = await fetch(new URL("/api/setup", link), {
    method: "POST",
    headers: { "content-type": "application/json", "idempotency-key": randomUUID() },
    body: JSON.stringify({ token: link.hash.slice(1), name: "Dueña", password: randomUUID() }),
  });
  assert.equal((await setup.json()).account?.name, "Dueña");
}

/**
 * Compiles and runs a program beside a copy of the library alone, where loading the server or a dependency would fail.
 * @param {string} project @param {NodeJS.ProcessEnv} env @param {string} tsc @returns {void}
 */
export function tryLibrary(project, env, tsc) {
  const cwd = `${project}-library`;
  for (const part of ["package.json", "dist/rules"]) {
    cpSync(join(project, "node_modules/tirada", part), join(cwd, "node_modules/tirada", part), { recursive: true });
  }
  writeFileSync(join(cwd, "example.mts"), EXAMPLE);
  execFileSync(tsc, ["--strict", "--module", "nodenext", "example.mts"], { cwd, env, stdio: "inherit" });
  assert.equal(execFileSync("node", ["example.mjs"], { cwd, env, encoding: "utf8" }), "success\n");
}

// Compiles the library with tsc, and bundles the command, its server and the site with Vite, all into dist/.
// Types are for `npm run typecheck` to check, and only the library's are published.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, rmSync } from "node:fs";

const STEPS = [
  "tsc -p tsconfig.library.json",
  "vite build --config vite.command.config.ts --logLevel warn",
  "vite build --logLevel warn",
];

rmSync("dist", { recursive: true, force: true });
const exits = await Promise.all(STEPS.map((step) => once(spawn(step, { shell: true, stdio: "inherit" }), "exit")));
if (exits.some(([status]) => status !== 0)) process.exit(1);
chmodSync("dist/cli/main.js", 0o755);

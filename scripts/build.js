// Compiles the library, the server and the command with tsc, and bundles the site with Vite, all into dist/.
import { execSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execSync("tsc -p tsconfig.json", { stdio: "inherit" });
execSync("vite build --logLevel warn", { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);

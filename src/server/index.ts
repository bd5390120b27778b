export { makeResetLink } from "./accounts/reset-by-name.ts";
export { backUp } from "./db/backup.ts";
export { restore } from "./db/restore.ts";
export { startDemo } from "./demo/start.ts";
export { startServer } from "./start.ts";

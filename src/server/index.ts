export { makeResetLink } from "./accounts/reset-by-name.ts";
export { startDemo } from "./demo/start.ts";
export { startServer } from "./start.ts";

export { makeResetLink } from "./accounts/reset-by-name.ts";
export { startServer } from "./start.ts";
export { startDemo } from "./start-demo.ts";

export { makeResetLink } from "./accounts/passwords.ts";
export { startServer } from "./start.ts";
export { startDemo } from "./start-demo.ts";

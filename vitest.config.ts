import { defaultExclude, defineConfig } from "vitest/config";

// Under TEST_DATABASE_URL the server's tests run on PostgreSQL, and with them those that make sense only there.
const POSTGRES_ONLY = "**/*.postgres.test.ts";
const files = process.env.TEST_DATABASE_URL
  ? { include: ["src/server/**/*.test.ts", `test/${POSTGRES_ONLY}`], hookTimeout: 30_000 }
  : { include: ["{src,tools}/**/*.test.ts", "test/*.test.ts"], exclude: [...defaultExclude, POSTGRES_ONLY] };

// It only ends a test that hangs: those that play many games take most of a minute on a busy machine.
export default defineConfig({ test: { ...files, testTimeout: 120_000 } });

import { defaultExclude, defineConfig } from "vitest/config";

// Under TEST_DATABASE_URL the server's tests run on PostgreSQL, and with them those that make sense only there.
const POSTGRES_ONLY = "**/*.postgres.test.ts";
const files = process.env.TEST_DATABASE_URL
  ? { include: ["src/server/**/*.test.ts", `test/${POSTGRES_ONLY}`], hookTimeout: 30_000 }
  : { include: ["src/**/*.test.ts", "test/*.test.ts"], exclude: [...defaultExclude, POSTGRES_ONLY] };

export default defineConfig({ test: { ...files, testTimeout: 30_000 } });

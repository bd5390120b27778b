import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { FOR_A_SUITE } from "./test/testkit/node-flags.ts";

// Under TEST_DATABASE_URL the server's tests run on PostgreSQL, and with them those that make sense only there.
const POSTGRES_ONLY = "**/*.postgres.test.ts";
const files = process.env.TEST_DATABASE_URL
  ? { include: ["src/server/**/*.test.ts", `test/${POSTGRES_ONLY}`], hookTimeout: 30_000 }
  : { include: ["{src,tools}/**/*.test.ts", "test/*.test.ts"], exclude: [...defaultExclude, POSTGRES_ONLY] };

/** Vitest starts with the largest files. These are small and take longest, and one left for last would keep a core idle. */
const LONGEST = /\/(kill|faults|simulate|upgrade|malformed-files)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  override async sort(specifications: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(specifications)).toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    ...files,
    globalSetup: "test/testkit/whole-run.ts",
    // It only ends a test that hangs: those that play many games take most of a minute on a busy machine.
    testTimeout: 120_000,
    // A worker loads and optimises the code once, for all of its files. What a test replaces is put back before the next.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // One more than the cores, since many tests wait for a mail server or for a process to stop.
    maxWorkers: availableParallelism() + 1,
    execArgv: FOR_A_SUITE,
    sequence: { sequencer: LongestFirst },
  },
});

// Tests run much code a few times, where V8 expects little code to run often.

/** Otherwise a fifth of the time goes in collecting garbage, and in compiling again the code that was taken for it. */
const ROOMY = ["--min-semi-space-size=64", "--max-semi-space-size=64", "--no-flush-bytecode", "--single-threaded-gc"];

/** For a process that ends before optimised code would repay its making. */
export const FOR_A_MOMENT = [...ROOMY, "--no-opt"];

/**
 * For one that runs many tests. Node 20 would spend as long optimising code as running it, so it is told to wait until
 * that is 30 times as hot. Later ones have a cheaper compiler for what is only warm, and no such flag.
 */
export const FOR_A_SUITE = [...ROOMY, ...(process.version.startsWith("v20.") ? ["--interrupt-budget=2000000"] : [])];

/** Node's flags for a large young generation. Without them a fifth of a server's start goes in collecting garbage. */
export const NURSERY = ["--min-semi-space-size=64", "--max-semi-space-size=64"];

#!/usr/bin/env bash
# Compares SQLite with a throwaway PostgreSQL cluster that has fsync on. Arguments go to the benchmark.
# Run `npm run bench` first, which builds it.
set -euo pipefail
cd "$(dirname "$0")/.."

# Not /tmp, which may be in memory and would make every commit free.
source scripts/postgres-cluster.sh on /var/tmp
node build/tools/bench/main.js --database "$database_url" "$@"

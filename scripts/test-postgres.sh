#!/usr/bin/env bash
# Runs the server's tests on a throwaway PostgreSQL cluster. Arguments go to Vitest. Build first.
set -euo pipefail
cd "$(dirname "$0")/.."

source scripts/postgres-cluster.sh off "${TMPDIR:-/tmp}"
TEST_DATABASE_URL=$database_url node_modules/.bin/vitest run "$@"

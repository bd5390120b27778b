# shellcheck shell=bash
# Sourced with "on" or "off" for fsync, and a folder to work in. Starts a throwaway PostgreSQL cluster, which ends with the
# shell, and sets $database_url.
fsync=$1
parent=$2

newest_initdb() { printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1; }
if [ ! -x "$(newest_initdb)" ] || [ ! -x /usr/sbin/pgbouncer ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql pgbouncer
fi
bin=$(dirname "$(newest_initdb)")

cluster=$(mktemp -d -p "$parent")
password=$(node -p 'crypto.randomUUID()')
echo "$password" >"$cluster/password"
# PostgreSQL refuses to run as root.
as_owner=()
if [ "$(id -u)" = 0 ]; then
  chown -R postgres "$cluster"
  as_owner=(runuser -u postgres --)
fi
postgres() { (cd "$cluster" && "${as_owner[@]}" "$bin/$1" -D data "${@:2}" >/dev/null); }
trap 'postgres pg_ctl -m immediate stop || true; rm -rf "$cluster"' EXIT

port=$(node -e '
  const probe = net.createServer().listen(0, "127.0.0.1", () => {
    process.stdout.write(String(probe.address().port));
    probe.close();
  });')
# A Spanish collation, so that an order that depended on the locale would differ from SQLite's.
postgres initdb -U tirada --pwfile=password -A scram-sha-256 -E UTF8 --locale=C.UTF-8 \
  --locale-provider=icu --icu-locale=es --no-sync
postgres pg_ctl -l log -w -o "-h 127.0.0.1 -p $port -k '' -c fsync=$fsync -c max_connections=300" start ||
  { cat "$cluster/log" >&2; exit 1; }

database_url="postgres://tirada:$password@127.0.0.1:$port/postgres"

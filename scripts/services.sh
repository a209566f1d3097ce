# Starts servers for tests on free ports of loopback, in a folder that is removed at exit.
# shellcheck shell=bash

has() { command -v "$1" >/dev/null; }

free_port() {
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close() })'
}

postgres_bin() {
  local folder
  for folder in /usr/lib/postgresql/*/bin "$(dirname "$(command -v initdb || echo none/)")"; do
    [[ -x $folder/initdb ]] && echo "$folder" && return
  done
  return 1
}

# PostgreSQL refuses to run as root.
as_postgres() {
  local command=("$(postgres_bin)/$1" "${@:2}")
  if ((EUID == 0)); then command=(runuser -u nobody -- "${command[@]}"); fi
  (cd "$scratch" && "${command[@]}")
}

# Sets postgres_url.
start_postgres() {
  postgres_port=$(free_port)
  mkdir "$scratch/postgres"
  if ((EUID == 0)); then chown nobody "$scratch/postgres"; fi
  as_postgres initdb -D postgres -U fourline --auth trust --encoding UTF8 --locale C --no-sync >/dev/null
  resume_postgres
  postgres_url=postgres://fourline@127.0.0.1:$postgres_port
}

resume_postgres() {
  as_postgres pg_ctl start -D postgres -l postgres/log --silent \
    -o "-p $postgres_port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=400"
}

# As a crash would.
halt_postgres() { as_postgres pg_ctl stop -D postgres --mode immediate --silent; }

# Sets redis_url.
start_redis() {
  redis_port=$(free_port)
  resume_redis
  redis_url=redis://127.0.0.1:$redis_port
}

resume_redis() {
  redis-server --bind 127.0.0.1 --port "$redis_port" --dir "$scratch" --save '' >>"$scratch/redis.log" </dev/null &
  redis_pid=$!
  for _ in {1..200}; do
    (: <"/dev/tcp/127.0.0.1/$redis_port") 2>/dev/null && return
    sleep 0.05
  done
  cat "$scratch/redis.log" >&2
  return 1
}

halt_redis() {
  kill -KILL "$redis_pid"
  wait "$redis_pid" 2>/dev/null || true
  redis_pid=
}

stop_services() {
  if [[ -f $scratch/postgres/postmaster.pid ]]; then halt_postgres; fi
  if [[ ${redis_pid:-} ]]; then halt_redis; fi
  rm -rf "$scratch"
}

scratch=$(mktemp -d)
chmod 755 "$scratch"
trap stop_services EXIT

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

pgbouncer_bin() { PATH=$PATH:/usr/sbin command -v pgbouncer; }

# PostgreSQL and PgBouncer refuse to run as root.
unprivileged() {
  local command=("$@")
  if ((EUID == 0)); then command=(runuser -u nobody -- "${command[@]}"); fi
  (cd "$scratch" && "${command[@]}")
}

as_postgres() { unprivileged "$(postgres_bin)/$1" "${@:2}"; }

await_port() {
  for _ in {1..200}; do
    (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null && return
    sleep 0.05
  done
  return 1
}

# Sets postgres_url. Its Unix socket is in $scratch/postgres. Arguments are passed to the server.
start_postgres() {
  postgres_port=$(free_port)
  mkdir "$scratch/postgres"
  if ((EUID == 0)); then chown nobody "$scratch/postgres"; fi
  as_postgres initdb -D postgres -U fourline --auth trust --encoding UTF8 --locale C --no-sync >/dev/null
  resume_postgres "$@"
  postgres_url=postgres://fourline@127.0.0.1:$postgres_port
}

resume_postgres() {
  as_postgres pg_ctl start -D postgres -l postgres/log --silent \
    -o "-p $postgres_port -c listen_addresses=127.0.0.1 -c unix_socket_directories=$scratch/postgres -c max_connections=400 $*"
}

# As a crash would.
halt_postgres() { as_postgres pg_ctl stop -D postgres --mode immediate --silent; }

# Sets pgbouncer_url, in front of PostgreSQL. Each argument is a line of settings.
start_pgbouncer() {
  local port folder=$scratch/pgbouncer
  port=$(free_port)
  mkdir "$folder"
  echo '"fourline" ""' >"$folder/users"
  printf '%s\n' '[databases]' "* = host=127.0.0.1 port=$postgres_port" '[pgbouncer]' \
    listen_addr=127.0.0.1 "listen_port=$port" unix_socket_dir= auth_type=trust \
    "auth_file=$folder/users" "logfile=$folder/log" "pidfile=$folder/pid" "$@" >"$folder/ini"
  if ((EUID == 0)); then chown -R nobody "$folder"; fi
  unprivileged "$(pgbouncer_bin)" --daemon --quiet "$folder/ini" </dev/null
  await_port "$port"
  pgbouncer_url=postgres://fourline@127.0.0.1:$port
}

# Sets redis_url.
start_redis() {
  redis_port=$(free_port)
  resume_redis
  redis_url=redis://127.0.0.1:$redis_port
}

resume_redis() {
  redis-server --bind 127.0.0.1 --port "$redis_port" --dir "$scratch" --save '' >>"$scratch/redis.log" </dev/null &
  redis_pid=$!
  await_port "$redis_port" && return
  cat "$scratch/redis.log" >&2
  return 1
}

halt_redis() {
  kill -KILL "$redis_pid"
  wait "$redis_pid" 2>/dev/null || true
  redis_pid=
}

stop_services() {
  if [[ -f $scratch/pgbouncer/pid ]]; then kill -KILL "$(<"$scratch/pgbouncer/pid")" || true; fi
  if [[ -f $scratch/postgres/postmaster.pid ]]; then halt_postgres; fi
  if [[ ${redis_pid:-} ]]; then halt_redis; fi
  rm -rf "$scratch"
}

scratch=$(mktemp -d)
chmod 755 "$scratch"
trap stop_services EXIT

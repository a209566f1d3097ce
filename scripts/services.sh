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
  local port
  port=$(free_port)
  mkdir "$scratch/postgres"
  if ((EUID == 0)); then chown nobody "$scratch/postgres"; fi
  as_postgres initdb -D postgres -U fourline --auth trust --encoding UTF8 --locale C --no-sync >/dev/null
  as_postgres pg_ctl start -D postgres -l postgres/log --silent \
    -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=400"
  postgres_url=postgres://fourline@127.0.0.1:$port
}

stop_services() {
  if [[ -f $scratch/postgres/postmaster.pid ]]; then
    as_postgres pg_ctl stop -D postgres --mode immediate --silent
  fi
  rm -rf "$scratch"
}

scratch=$(mktemp -d)
chmod 755 "$scratch"
trap stop_services EXIT

# Sourced by the scripts that need Python's tools.

# Installs scripts/requirements.txt into a virtual environment in this folder, unless it has them.
install_python_tools() {
  [[ ! $1/installed -nt scripts/requirements.txt ]] || return 0
  python3 -m venv --clear "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check --requirement scripts/requirements.txt
  touch "$1/installed"
}

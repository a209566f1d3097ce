"""The `fourline` command, which `python -m fourline` also runs."""

import os
import shutil
import signal
import sys
import sysconfig

from . import _native


def main() -> None:
    # Python's own handler would hold Ctrl-C back until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    _activate_environment()
    sys.exit(_native.run_command(["fourline", *sys.argv[1:]]))


def _activate_environment() -> None:
    """Lets bots find this environment's `python3` and `fourline`, even if it is not activated.

    A command that is on the path itself, as pipx puts it, keeps the user's usual Python for bots.
    """
    command, found = os.path.abspath(sys.argv[0]), shutil.which("fourline")
    if found is None or os.path.realpath(found) != os.path.realpath(command):
        folders = [sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)]
        # `pip install --user` puts the command apart from its Python.
        if os.path.basename(command) == "fourline":
            folders.append(os.path.dirname(command))
        os.environ["PATH"] = os.pathsep.join(folders)


if __name__ == "__main__":
    main()

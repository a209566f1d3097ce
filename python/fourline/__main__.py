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
    # A bot such as `cmd:fourline move` must be found, even if the environment is not activated.
    if shutil.which("fourline") is None:
        folders = [os.environ.get("PATH", os.defpath), sysconfig.get_path("scripts")]
        if os.path.basename(sys.argv[0]) == "fourline":
            folders.append(os.path.dirname(os.path.abspath(sys.argv[0])))
        os.environ["PATH"] = os.pathsep.join(folders)
    sys.exit(_native.run_command(["fourline", *sys.argv[1:]]))


if __name__ == "__main__":
    main()

import signal

# A shell starts a background job with SIGINT ignored, and every child inherits that. The tests of
# Ctrl-C need their children to start as they would at a terminal.
signal.signal(signal.SIGINT, signal.default_int_handler)

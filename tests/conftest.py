import os
import signal
import sys

# Commands and browsers take their language from here, and the tests expect English.
os.environ["LANGUAGE"] = "en"

# Containers often set this. Every process that a test starts would then compile all the libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# A shell's background job ignores Ctrl-C, and would pass that on to the commands that tests interrupt.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

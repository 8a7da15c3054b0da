import os
import signal

# Commands and browsers take their language from here, and the tests expect English.
os.environ["LANGUAGE"] = "en"

# A shell's background job ignores Ctrl-C, and would pass that on to the commands that tests interrupt.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

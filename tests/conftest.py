import os

# Commands and browsers take their language from here, and the tests expect English.
os.environ["LANGUAGE"] = "en"

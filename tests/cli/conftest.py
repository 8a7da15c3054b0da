from support.command import run  # noqa: F401

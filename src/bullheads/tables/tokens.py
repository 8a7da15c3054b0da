"""Secrets and table codes."""

import hashlib
import re
import secrets

# No vowels, so that no code spells a word.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6


def new_token() -> str:
    return secrets.token_urlsafe(24)


def read_token(pasted: str) -> str:
    """The token in a private link, or in a text that holds one, less any punctuation after it."""
    found = re.search(r"#([\w-]{32})", pasted, re.ASCII) or re.search(r"([\w-]{32})", pasted, re.ASCII)
    return found[1] if found else ""


def key_of(token: str) -> str:
    """What is stored in place of a token. Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """The code in what someone typed or pasted: any case, with spaces or punctuation, or a link in a text."""
    if link := re.search(r"/t/([A-Za-z-]+)", typed):
        typed = link[1]
    code = re.sub(r"[\W_]", "", typed).upper()
    return code if re.fullmatch(f"[{_LETTERS}]{{{CODE_LENGTH}}}", code) else None

"""Reads keys, and keeps them out of text."""

import os
import re
from pathlib import Path

from dotenv import dotenv_values

from voyager_py.errors import UsageError

SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET)$")
# Local servers take stand-ins such as "EMPTY", which must not be cut out of replies.
SHORTEST_SECRET = 8


def read_variables() -> dict[str, str]:
    """The environment over ./.env. The file stays out of `os.environ`, which child processes inherit."""
    try:
        saved = dotenv_values(Path(".env"), encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise UsageError(f".env cannot be read as UTF-8 text ({type(error).__name__})") from None
    return {name: value.strip() for name, value in [*saved.items(), *os.environ.items()] if value}


def secrets_in(variables: dict[str, str]) -> list[str]:
    return [value for name, value in variables.items() if SECRET_NAME.search(name)]


def redact(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        if len(secret) >= SHORTEST_SECRET:
            text = text.replace(secret, "[key]")
    return text

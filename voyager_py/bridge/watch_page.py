"""Takes the ready-built page out of prismarine-viewer's package, whose other 32,000 files are not needed."""

import re
import tarfile
from base64 import b64encode
from hashlib import sha512
from pathlib import Path

from voyager_py.errors import VoyagerError

# Blocks are those of the embedded world's version, and creatures always those of 1.16.4.
NEEDED = re.compile(
    r"package/public/((?:index|worker)\.js(?:\.LICENSE\.txt)?|blocksStates/1\.20\.1\.json"
    r"|textures/1\.20\.1\.png|textures/1\.16\.4/(?:entity|items|misc)(?:/[\w-]+)+\.png)"
)


def unpack_page(archive: Path, integrity: str, folder: Path) -> None:
    if f"sha512-{b64encode(sha512(archive.read_bytes()).digest()).decode()}" != integrity:
        raise VoyagerError(f"npm fetched a {archive.name} whose checksum is not the pinned one.")
    with tarfile.open(archive, "r:gz") as package:
        for member in package:
            needed = NEEDED.fullmatch(member.name)
            if needed and (content := package.extractfile(member)):
                (folder / needed[1]).parent.mkdir(parents=True, exist_ok=True)
                (folder / needed[1]).write_bytes(content.read())

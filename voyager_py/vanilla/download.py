"""Finds a version of the official server in Mojang's manifest, and fetches it."""

import difflib
import hashlib
import logging
from pathlib import Path

import requests
from platformdirs import user_cache_path
from pydantic import AliasPath, BaseModel, Field, ValidationError

from voyager_py.errors import UsageError, VoyagerError

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 60


class Listing(BaseModel):
    id: str
    url: str


class Manifest(BaseModel):
    versions: list[Listing]


class Release(BaseModel):
    id: str
    java: int = Field(8, validation_alias=AliasPath("javaVersion", "majorVersion"))
    url: str = Field(validation_alias=AliasPath("downloads", "server", "url"))
    sha1: str = Field(validation_alias=AliasPath("downloads", "server", "sha1"), pattern="^[0-9a-f]{40}$")


def find_release(version: str, manifest_url: str) -> Release:
    try:
        urls = {entry.id: entry.url for entry in Manifest.model_validate_json(_get(manifest_url)).versions}
        if version not in urls:
            nearest = difflib.get_close_matches(version, urls, n=1)
            hint = f" Did you mean {nearest[0]}?" if nearest else ""
            raise UsageError(f"There is no Minecraft version {version}.{hint}")
        return Release.model_validate_json(_get(urls[version]))
    except ValidationError as error:
        raise VoyagerError(f"The manifest at {manifest_url} offers no server for {version}.") from error


def fetch_jar(release: Release) -> Path:
    jar = user_cache_path("voyager-py") / "servers" / f"{release.sha1}.jar"
    if jar.is_file() and hashlib.sha1(jar.read_bytes()).hexdigest() == release.sha1:
        return jar
    log.info("Downloading the Minecraft %s server.", release.id)
    content = _get(release.url)
    if (found := hashlib.sha1(content).hexdigest()) != release.sha1:
        raise VoyagerError(f"The download's SHA-1 is {found}, not {release.sha1}. It was discarded.")
    jar.parent.mkdir(parents=True, exist_ok=True)
    jar.write_bytes(content)
    return jar


def _get(url: str) -> bytes:
    try:
        response = requests.get(url, timeout=TIMEOUT_SECONDS)
        response.raise_for_status()
    except requests.HTTPError as error:
        raise VoyagerError(f"Cannot download {url}: HTTP {response.status_code}.") from error
    except requests.RequestException as error:
        raise VoyagerError(f"Cannot download {url}: {type(error).__name__}.") from error
    return response.content

"""Reads blueprint files. A bot can read none, so it is given their contents when it joins."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from voyager_py.errors import UsageError, excerpt
from voyager_py.inputs import limits
from voyager_py.inputs.json_file import read_json
from voyager_py.inputs.toml_file import read_toml
from voyager_py.types.blueprint import Blueprint


def read_blueprint(file: Path) -> Blueprint:
    """From a Sponge `.schem`, an MCEdit `.schematic`, or `legend` and `layers` in JSON or TOML."""
    try:
        match file.suffix.lower():
            case ".json":
                return Blueprint.model_validate(read_json(file))
            case ".toml":
                return Blueprint.model_validate(read_toml(file))
            case ".schem" | ".schematic":
                from voyager_py.bridge.schematic import read_schematic  # It brings in the bridge.

                with file.open("rb") as stream:
                    content = stream.read(limits.SCHEMATIC_FILE.most + 1)
                limits.SCHEMATIC_FILE.check(len(content), file)
                return read_schematic(content)
    except OSError as error:
        raise UsageError(f"Cannot read {file}: {error.strerror}.") from error
    except ValidationError as error:
        fault = error.errors()[0]
        where = excerpt(".".join(map(str, fault["loc"]))) or "the top level"
        raise UsageError(f"{file} is not a blueprint. At {where}: {fault['msg']}.") from error
    except ValueError as error:
        raise UsageError(f"Cannot read {file}: {error}.") from error
    raise UsageError(f"{file} is not a blueprint, which is a .schem, .schematic, .json or .toml file.")


def with_files_read(blueprints: Mapping[str, Any]) -> dict[str, Any]:
    """Puts the contents of each entry's `file` in its place, so that a saved run names no file."""

    def read(entry: object) -> object:
        if not (isinstance(entry, Mapping) and isinstance(entry.get("file"), str | Path)):
            return entry
        rest = {key: value for key, value in entry.items() if key != "file"}
        return read_blueprint(Path(entry["file"])).model_dump() | rest

    limits.BLUEPRINTS.check(len(blueprints), "The table of blueprints")
    return {name: read(entry) for name, entry in blueprints.items()}

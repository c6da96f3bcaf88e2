"""Checks datapacks against the game's command trees (mecha) and JSON schemas (vanilla-mcdoc).

Reads `[{"folder": PATH, "expanded": [COMMAND, ...]}, ...]` from standard input, where `expanded`
holds macro lines with their arguments filled in. Prints one list of problems for each pack.
"""

import json
import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from mecha import AstCommand, AstNbtCompound, AstNbtList, AstNode, AstObjective, DiagnosticError, Mecha
from pydantic import BaseModel, TypeAdapter, ValidationError
from vanilla_mcdoc.data.dialog.Dialog import Dialog
from vanilla_mcdoc.data.tag.Tag import Tag
from vanilla_mcdoc.pack.Pack import Pack
from vanilla_mcdoc.util.text.Text import Text

OLDEST, NEWEST = "1.21.8", "26.3"
GAMES = {version: Mecha(version=version) for version in (OLDEST, NEWEST)}
SCHEMAS = {schema: TypeAdapter(schema) for schema in (Dialog, Pack, Tag, Text)}
FORMATS = {
    release["id"]: release["data_pack_version"]
    for release in json.loads(files("beet.resources").joinpath("pack_format_registry.json").read_bytes())
}

type Problems = Iterator[str]


def walk(value: Any) -> Iterator[BaseModel]:
    """Every model within a validated value."""
    if isinstance(value, BaseModel):
        yield value
        value = [field for _, field in value]
    if isinstance(value, list):
        for item in value:
            yield from walk(item)


def plain(nbt: Any) -> Any:
    """SNBT as JSON values. mecha's own conversion refuses the mixed lists that the game has allowed since 1.21.5."""
    if isinstance(nbt, AstNbtCompound):
        return {entry.key.value: plain(entry.value) for entry in nbt.entries}
    if isinstance(nbt, AstNbtList):
        return [plain(element) for element in nbt.elements]
    return nbt.evaluate().unpack()


class Datapack:
    """One pack's folder. Each method yields the problems of one kind of thing in it."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.created: set[str] = set()
        self.used: set[str] = set()

    def problems(self, expanded: list[str]) -> Problems:
        if not (self.folder / "pack.mcmeta").exists():
            yield "pack.mcmeta is missing"
        for path in sorted(path for path in self.folder.rglob("*") if path.is_file()):
            name = path.relative_to(self.folder)
            yield from (f"{name.as_posix()}: {problem}" for problem in self.file(name))
        for line in expanded:
            yield from (f"{line}: {problem}" for problem in self.commands(line))
        yield from (f"the objective {name} is never created" for name in sorted(self.used - self.created))

    def file(self, name: Path) -> Problems:
        text = (self.folder / name).read_text(encoding="utf-8")
        try:
            match name.parts, name.suffix:
                case ["pack.mcmeta"], _:
                    yield from self.metadata(json.loads(text))
                case ["data", _, "function", *_], ".mcfunction":
                    yield from self.commands(text)
                case ["data", _, "dialog", *_], ".json":
                    yield from self.schema(Dialog, json.loads(text))
                case ["data", _, "tags", "function", *_], ".json":
                    yield from self.tag(json.loads(text))
                case _:
                    yield "not a kind of file that this check knows"
        except json.JSONDecodeError as error:
            yield f"not JSON: {error}"

    def metadata(self, value: Any) -> Problems:
        yield from self.schema(Pack, value)
        pack = value.get("pack", {})
        # A bare major version as the maximum takes in all of its minor ones.
        oldest, newest = FORMATS[OLDEST], FORMATS[NEWEST]
        # 1.21.8 reads only the first two. Later versions refuse a pack that claims its format without them.
        fields = {"pack_format": oldest, "supported_formats": [oldest, oldest], "min_format": oldest, "max_format": newest}
        for key, wanted in fields.items():
            if pack.get(key) != wanted:
                yield f"{key} must be {wanted}"

    def tag(self, value: Any) -> Problems:
        yield from self.schema(Tag, value)
        for function in value.get("values", []):
            yield from self.exists(function, "function", "mcfunction")

    def schema(self, schema: Any, value: Any) -> Problems:
        try:
            parsed = SCHEMAS[schema].validate_python(value)
        except ValidationError as error:
            # A union fails once for each of its members. The deepest failure is in the one that was meant.
            deepest = max(error.errors(), key=lambda found: len(found["loc"]))
            yield f"{'.'.join(map(str, deepest['loc']))}: {deepest['msg']}"
            return
        for model in walk(parsed):
            # The game ignores a key that it does not know, such as the old `clickEvent`.
            yield from (f"unknown key {key}" for key in model.model_extra or {})
            if command := getattr(model, "command", None):
                yield from self.commands(command.removeprefix("/"))

    def commands(self, source: str) -> Problems:
        trees = {}
        for version, game in GAMES.items():
            try:
                trees[version] = game.parse(source)
            except DiagnosticError as error:
                for found in error.diagnostics.exceptions:
                    yield f"line {found.location.lineno} on {version}: {found.message}"
        if NEWEST in trees:
            for node in trees[NEWEST].walk():
                yield from self.node(node)

    def node(self, node: AstNode) -> Problems:
        if isinstance(node, AstObjective):
            self.used.add(node.value)
        if not isinstance(node, AstCommand) or not (prototype := GAMES[NEWEST].spec.prototypes.get(node.identifier)):
            return
        if node.identifier.startswith("scoreboard:objectives:add:"):
            self.created.add(node.arguments[0].value)
        for index, argument in enumerate(node.arguments):
            declared = GAMES[NEWEST].spec.tree.get(prototype.get_argument(index).scope)
            match declared and declared.parser:
                case "minecraft:function":
                    yield from self.exists(argument.get_canonical_value(), "function", "mcfunction")
                case "minecraft:dialog" if isinstance(argument, AstNbtCompound):
                    yield from self.schema(Dialog, plain(argument))
                case "minecraft:dialog":
                    yield from self.exists(argument.get_canonical_value(), "dialog", "json")
                case "minecraft:component":
                    yield from self.schema(Text, plain(argument))

    def exists(self, identifier: str, kind: str, suffix: str) -> Problems:
        namespace, _, path = identifier.partition(":")
        if not (self.folder / "data" / namespace / kind / f"{path}.{suffix}").is_file():
            yield f"there is no {kind} {identifier}"


if __name__ == "__main__":
    packs = json.load(sys.stdin.buffer)
    json.dump([list(Datapack(Path(pack["folder"])).problems(pack["expanded"])) for pack in packs], sys.stdout)

"""Packs: a scenario with all the files that it needs, in one zip archive.

A pack comes from somebody else, so its sizes and paths are checked first. It is then unpacked into
the user's folder and left there, where the usual readers and later saves find its files.
"""

import hashlib
import io
import json
import posixpath
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from game.content.data_folders import user_folder
from game.core.errors import ContentError, Problem, too_new
from game.core.json_decoding import decode
from game.core.storage import MEGABYTE, is_file, make_folder, read_bounded

SUFFIX = ".yogah"
FORMAT = 1
SIGNATURE = "yogah-pack"
MANIFEST = "pack.json"
MAX_SIZE = 200 * MEGABYTE
MOST_FILES = 5_000
DATA_SUFFIXES = (
    *(".yaml", ".yml", ".json"),
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"),
    *(".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"),
)
TOO_LARGE = f"it unpacks to more than {MAX_SIZE // MEGABYTE} MB, which is the limit"

_ZIP_OVERHEAD = 2 * MEGABYTE
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
"""What zipfile and json raise for bad bytes."""


@dataclass(frozen=True)
class Manifest:
    kind: str
    format: int
    scenario: str
    house: str | None = None
    """Its designer's house file, so that it plays as it did for them."""


class Unpacked(NamedTuple):
    scenario: Path
    house: tuple[Path, ...] = ()


class _Version(NamedTuple):
    kind: str
    format: int


class _Refusal(Exception):
    """Its message says why the pack is refused."""


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def scenario_file(path: Path) -> Path:
    """A pack's scenario, which is not to be edited; any other path as it is."""
    return unpacked(path).scenario


def unpacked(path: Path) -> Unpacked:
    """Unpack a pack if need be. Any other file is returned as it is. Raises ContentError."""
    if not is_pack(path):
        return Unpacked(path)
    data = read_bounded(path, MAX_SIZE + _ZIP_OVERHEAD)
    folder = user_folder() / "unpacked" / hashlib.sha256(data).hexdigest()[:16]
    try:
        manifest = _unpack(zipfile.ZipFile(io.BytesIO(data)), folder)
    except _Refusal as refusal:
        message = str(refusal)
    except _DAMAGE:
        message = "this pack is damaged, or is no pack; ask for a new copy"
    except OSError as error:
        message = f"it cannot be unpacked into {folder.parent}: {error.strerror or error}"
    else:
        house = (folder / manifest.house,) if manifest.house else ()
        return Unpacked(folder / manifest.scenario, house)
    raise ContentError(Problem(str(path), None, message))


def archive(files: Mapping[str, bytes], scenario: str, house: str | None) -> bytes:
    """The bytes of a pack. The same files always give the same bytes."""
    manifest = Manifest(SIGNATURE, FORMAT, scenario, house)
    entries = {MANIFEST: json.dumps(asdict(manifest), indent=2).encode(), **files}
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as written:
        for name, data in entries.items():
            written.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def leaves(written: str, folder: str = "") -> bool:
    """Whether a path, from a folder of a pack, leads out of it on any system."""
    if PureWindowsPath(written).anchor or written.startswith("~") or "\0" in written:
        return True
    path = posixpath.normpath(posixpath.join(folder, written.replace("\\", "/")))
    # Windows drops the spaces that end a name.
    return any(part.rstrip() == ".." for part in path.split("/"))


def _unpack(pack: zipfile.ZipFile, folder: Path) -> Manifest:
    entries = _entries(pack)
    manifest = _manifest(pack, entries)
    if all(_is_there(folder / name, entry) for name, entry in entries.items()):
        return manifest
    make_folder(folder.parent)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as trial:
        for name, entry in entries.items():
            make_folder(Path(trial, name).parent)
            with pack.open(entry) as stream:
                # Without a limit, read() would inflate everything before checking the size.
                Path(trial, name).write_bytes(stream.read(entry.file_size + 1))
        _check_links(Path(trial).resolve(), manifest)
        # File by file, so that two copies of the game can open one pack at once.
        for name in entries:
            make_folder((folder / name).parent)
            Path(trial, name).replace(folder / name)
    return manifest


def _is_there(path: Path, entry: zipfile.ZipInfo) -> bool:
    return is_file(path) and path.stat().st_size == entry.file_size


def _entries(pack: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Its files by their paths, judged from the archive's index alone."""
    listed = pack.infolist()
    if sum(entry.file_size for entry in listed) > MAX_SIZE:
        raise _Refusal(TOO_LARGE)
    if len(listed) > MOST_FILES:
        raise _Refusal(f"it holds more than {MOST_FILES:,} files, which is the limit")
    entries = {}
    for entry in listed:
        name, shown = posixpath.normpath(entry.filename.replace("\\", "/")), entry.filename[:200]
        if leaves(entry.filename) or ":" in name or stat.S_ISLNK(entry.external_attr >> 16):
            raise _Refusal(f'it names a path outside itself, "{shown}"')
        if entry.is_dir() or posixpath.basename(name).startswith("."):
            continue  # A desktop adds these to an archive that it makes.
        if not name.lower().endswith(DATA_SUFFIXES):
            raise _Refusal(f'a pack holds only scenarios, maps and pictures, and not "{shown}"')
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _Refusal(f'"{shown}" is compressed in an unusual way; make it with "yogah pack"')
        entries[name] = entry
    return entries


def _manifest(pack: zipfile.ZipFile, entries: Mapping[str, zipfile.ZipInfo]) -> Manifest:
    if MANIFEST not in entries:
        raise _Refusal(f'this is no pack, as it has no {MANIFEST}; make one with "yogah pack"')
    with pack.open(entries[MANIFEST]) as stream:
        document = json.loads(stream.read(MEGABYTE))
    kind, version = decode(_Version, document)
    if kind == SIGNATURE and version > FORMAT:
        raise _Refusal(too_new("pack", version, FORMAT))
    manifest = decode(Manifest, document)
    for name in (manifest.scenario, manifest.house or MANIFEST):
        if leaves(name):
            raise _Refusal(f'it names a path outside itself, "{name[:200]}"')
        if kind != SIGNATURE or name not in entries:
            raise _Refusal(f'this pack is damaged: it lacks "{name[:200]}"')
    return manifest


def _check_links(root: Path, manifest: Manifest) -> None:
    from game.content.links import Role, links_in  # The map readers are slow to import.

    queue = [(root / name, Role.YAML) for name in (manifest.scenario, manifest.house) if name]
    for path, role in queue:
        name = path.relative_to(root).as_posix()
        for link in links_in(path, role):
            if leaves(link.written, posixpath.dirname(name)):
                where = f"{name}, line {link.line}"
                raise _Refusal(f'it names a path outside itself, "{link.written[:200]}" ({where})')
            if target := link.target():
                found = target.resolve(), link.role
                if found[0].is_relative_to(root) and found not in queue:
                    queue.append(found)

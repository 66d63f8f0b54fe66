"""Puts finished files in their folder: all of them or none, and never over someone else's."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from dicepress.errors import Place, UserError

CLASS_SET = "class set"  # the group of a different sheet for each pupil
_WORKSHOP = ".dicepress"  # in each output folder: the record, the lock and unfinished files
_ROLL = f"{_WORKSHOP}/pupils"  # digests of their names


class _Entry(NamedTuple):
    """What is known of a file that dicepress wrote."""

    group: str
    edition: str
    digests: list[str]  # two while it is being replaced


def publish(
    folder: Path,
    groups: Mapping[str, Mapping[str, bytes]],
    edition: str,
    pupils: Iterable[str] = (),
) -> list[Path]:
    """Writes groups of files that belong together, such as worksheets and their key.

    `edition` stands for all that the files were made from: a group's earlier files are
    removed, unless they are the same edition in another format. A set that was made for
    other `pupils` is never replaced.
    """
    files = {name: data for group in groups.values() for name, data in group.items()}
    edition = _digest(edition.encode(errors="replace"))
    roll = {_digest(name.encode(errors="replace")) for name in pupils}
    fresh = {
        name: _Entry(group, edition, [_digest(data)])
        for group, members in groups.items()
        for name, data in members.items()
    }
    with _explained(folder):
        (folder / _WORKSHOP).mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _WORKSHOP / "lock"):
            record = _read_record(folder)
            renewed = {(entry.group, Path(name).suffix) for name, entry in fresh.items()}
            outdated = [
                name
                for name, entry in record.items()
                if entry.group in groups
                and name not in files
                and (entry.edition != edition or (entry.group, Path(name).suffix) in renewed)
            ]
            leaving = _files_to_clear(folder, record, fresh, outdated)
            if leaving:
                _require_the_same_class(folder, roll)
            # Until the swap is over either version may be there, and both are ours.
            both = {
                name: entry._replace(digests=[*entry.digests, *record[name].digests], edition="")
                for name, entry in fresh.items()
                if name in record
            }
            _swap(folder, files, leaving, record | fresh | both)
            kept = {name: entry for name, entry in record.items() if name not in outdated}
            _write_record(folder, kept | fresh)
            if roll:
                _replace(folder / _ROLL, " ".join(sorted(roll)).encode())
    return [folder / name for name in files]


def published(folder: Path, edition: str) -> dict[str, bool]:
    """The groups that are in a folder, and whether each is of this edition."""
    wanted = _digest(edition.encode(errors="replace"))
    there = [entry for name, entry in _read_record(folder).items() if (folder / name).exists()]
    return {entry.group: entry.edition == wanted for entry in there}


def write_file(path: Path, data: bytes, *, replace: bool = False) -> Path:
    """One file at a path that the user chose, whole or not at all."""
    if not replace and os.path.lexists(path):
        raise UserError(
            "This file is already there.", "Choose another name, or remove it.", Place(str(path))
        )
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _replace(path, data)
    return path


def _require_the_same_class(folder: Path, roll: set[str]) -> None:
    """Pupils come and go, so it is the same class if half of the shorter list is in both."""
    earlier = set((folder / _ROLL).read_text().split()) if (folder / _ROLL).exists() else set()
    if 2 * len(roll & earlier) < min(len(roll), len(earlier)):
        raise UserError(
            "This folder holds the set of another class, whose list had the same file name.",
            "Rename the class list, choose another `--out`, or remove the folder.",
            Place(str(folder)),
        )


def _files_to_clear(
    folder: Path,
    record: dict[str, _Entry],
    fresh: dict[str, _Entry],
    outdated: list[str],
) -> list[str]:
    leaving = []
    for name in [*fresh, *outdated]:
        path = folder / name
        if not os.path.lexists(path):
            continue
        ours = [
            digest for known in (record, fresh) if name in known for digest in known[name].digests
        ]
        if path.is_file() and _digest(path.read_bytes()) in ours:
            leaving.append(name)
        elif name in fresh:
            raise UserError(
                "This file has been edited, or dicepress did not write it, so it was not replaced.",
                "Rename or remove it, or choose another `--out`.",
                Place(str(path)),
            )
    return leaving


def _swap(
    folder: Path, files: Mapping[str, bytes], leaving: list[str], record: dict[str, _Entry]
) -> None:
    """Every old file leaves before any new one arrives, so not even a kill can mix the two."""
    bench = folder / _WORKSHOP / "unfinished"
    shutil.rmtree(bench, ignore_errors=True)
    moves = [(folder / name, bench / f"old-{name}") for name in leaving]
    moves += [(bench / f"new-{name}", folder / name) for name in files]
    started = 0
    try:
        bench.mkdir()
        for name, data in files.items():
            (bench / f"new-{name}").write_bytes(data)
        _write_record(folder, record)
        for source, target in moves:
            started += 1
            source.rename(target)
    except BaseException:
        for source, target in reversed(moves[:started]):
            if not source.exists():
                target.rename(source)
        raise
    finally:
        shutil.rmtree(bench, ignore_errors=True)


def _read_record(folder: Path) -> dict[str, _Entry]:
    """Without a readable record no file is known to be ours, which is the safe side."""
    with suppress(OSError, ValueError, TypeError, AttributeError):
        stored = json.loads((folder / _WORKSHOP / "files.json").read_bytes())
        return {name: _Entry(*entry) for name, entry in stored.items() if Path(name).name == name}
    return {}


def _write_record(folder: Path, record: dict[str, _Entry]) -> None:
    _replace(folder / _WORKSHOP / "files.json", json.dumps(record, sort_keys=True).encode())


def _replace(path: Path, data: bytes) -> None:
    unfinished = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]


@contextmanager
def _explained(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        named = Path(error.filename or target)
        raise UserError(
            f"Cannot write here: {error.strerror or error}.",
            "Close the file if a viewer has it open, make room on the disk, or write elsewhere.",
            Place(str(target if _WORKSHOP in named.parts or named.suffix == ".part" else named)),
        ) from None

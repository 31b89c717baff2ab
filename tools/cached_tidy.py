"""Runs clang-tidy on sources, skipping those that passed before with the same content.

usage: cached_tidy.py BUILD_DIR SOURCE...
"""
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "maskwright" / "tidy"
PROJECT_INCLUDE = re.compile(r'^\s*#\s*include "([^"]+\.h)"', re.MULTILINE)


@cache
def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def with_headers(source: Path) -> list[Path]:
    """The source and every project header that it reaches."""
    found = [source]
    for path in found:
        headers = [ROOT / name for name in PROJECT_INCLUDE.findall(text_of(path))]
        found += [h for h in dict.fromkeys(headers) if h not in found and h.exists()]
    return found


def lint(source: Path, build_dir: Path, settings: str) -> bool:
    content = "\0".join([settings, *map(text_of, with_headers(source))])
    marker = PASSED / hashlib.sha256(content.encode()).hexdigest()
    if marker.exists():
        return True
    # A test includes moc's output, which is not ours to lint: an empty file stands in.
    (build_dir / f"{source.stem}.moc").touch()
    # GCC 12's own stable_sort trips Clang's deprecation warning; the build still checks our code.
    extra = [f"--extra-arg=-I{build_dir}", "--extra-arg=-Wno-deprecated-declarations"]
    command = [TIDY, "--quiet", "-p", str(build_dir), *extra, str(source)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    marker.touch()
    return True


def main() -> int:
    build_dir = Path(sys.argv[1]).resolve()
    sources = [Path(name).resolve() for name in sys.argv[2:]]
    entries = json.loads(text_of(build_dir / "compile_commands.json"))
    # Flags that change what the code means; paths differ between checkouts.
    flags = {e["file"]: re.findall(r" -(?:W|std)\S+", e["command"]) for e in entries}
    version = subprocess.check_output([TIDY, "--version"], text=True)
    settings = version + text_of(ROOT / ".clang-tidy")
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(
            pool.map(lambda s: lint(s, build_dir, settings + str(flags.get(str(s)))), sources)
        )
    print(f"clang-tidy: {sum(results)} of {len(results)} files clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

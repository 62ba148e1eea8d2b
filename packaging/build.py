"""Builds this system's installers into dist/, with their checksums. `./run package` calls it."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

import for_linux
import for_macos
import for_windows
from contents import APP_NAME, ROOT

SIZE_LIMIT_MB = 130
SYSTEMS = {"linux": for_linux, "win32": for_windows, "darwin": for_macos}


def main() -> None:
    work, dist = ROOT / "build", ROOT / "dist"
    for folder in (work, dist):
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir()
    downloads = SYSTEMS[sys.platform].package(freeze(work), work, dist)
    checksums = "".join(f"{sha256(path)}  {path.name}\n" for path in downloads)
    (dist / f"SHA256SUMS-{sys.platform}.txt").write_text(checksums, newline="\n")
    for path in downloads:
        megabytes = path.stat().st_size / 1e6
        print(f"{path} ({megabytes:.0f} MB)")
        if megabytes > SIZE_LIMIT_MB:
            raise SystemExit(f"{path.name} is over {SIZE_LIMIT_MB} MB.")


def freeze(work: Path) -> Path:
    spec = ROOT / "packaging" / "mhbench.spec"
    options = ["--log-level=WARN", "--workpath", work, "--distpath", work / "frozen"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True)
    return work / "frozen" / APP_NAME


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


if __name__ == "__main__":
    main()

#!/usr/bin/env bash
# Builds the Linux downloads, then runs a study through each way of installing the app.
# As root on Debian, it first installs the system packages that this takes.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PATH:$PWD/.tools/bin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tools=(git xvfb xauth xdotool desktop-file-utils shared-mime-info)
if [ "$(id -u)" = 0 ] && ! dpkg --status "${tools[@]}" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${tools[@]}"
fi

smoke() {
    echo "A study through $1"
    QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum python3 packaging/smoke.py "$2"
}

check_downloads() {
    (cd dist && sha256sum --check --quiet SHA256SUMS-linux.txt)
    dpkg-deb --extract dist/*.deb "$scratch/deb"
    tar --extract --file dist/*.tar.gz --directory "$scratch"
    diff -r -x share -x add-to-menu.sh "$scratch/deb/opt/mhbench-desktop" "$scratch/mhbench-desktop"
    XDG_DATA_HOME=$scratch/share "$scratch/mhbench-desktop/add-to-menu.sh"
    desktop-file-validate "$scratch"/{deb/usr/,}share/applications/*.desktop
    smoke "the frozen app" "$scratch/deb/opt/mhbench-desktop/mhbench"
}

install_and_smoke() {
    uv venv --quiet "$scratch/$1"
    uv pip install --quiet --compile-bytecode --python "$scratch/$1" \
        --constraints "$scratch/locked.txt" "$2"
    smoke "$2" "$scratch/$1/bin/mhbench"
}

check_python_packages() {
    uv export --quiet --frozen --no-hashes --no-emit-project --output-file "$scratch/locked.txt"
    uv build --quiet --out-dir "$scratch"
    # A repository of the files as they are now, committed or not.
    mkdir "$scratch/repository"
    tar --extract --file "$scratch"/*.tar.gz --strip-components 1 --directory "$scratch/repository"
    git -C "$scratch/repository" init --quiet
    git -C "$scratch/repository" add .
    git -C "$scratch/repository" -c user.name=check -c user.email=check@localhost commit -qm Check
    install_and_smoke from-wheel "$scratch"/*.whl
    install_and_smoke from-git "git+file://$scratch/repository"
}

# The first call of ./run fetches uv and Qt's libraries. After it, each core has a job.
./run --version
./run package &
build=$!
check_python_packages
wait "$build"
check_downloads

#!/usr/bin/env bash
# Every pinned package has a wheel for macOS 13 and for Windows, so that installing there compiles nothing.
set -euo pipefail
cd "$(dirname "$0")/../.."
export MACOSX_DEPLOYMENT_TARGET=13.0

resolve() {
    for version in "${@:2}"; do
        echo "$1, Python $version"
        .venv/bin/uv pip compile --quiet pyproject.toml --extra dev --constraints constraints.txt \
            --only-binary :all: --python-platform "$1" --python-version "$version" > /dev/null
    done
}

resolve aarch64-apple-darwin 3.11 3.14
resolve x86_64-apple-darwin 3.11 3.13
resolve x86_64-pc-windows-msvc 3.11 3.14

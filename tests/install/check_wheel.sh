#!/usr/bin/env bash
# Install into a clean environment outside the checkout, and use the product there: first read-only with
# nowhere to keep a cache, then as usual. With --git, install the last commit by its URL instead of a wheel.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
python=$checkout/.venv/bin/python
place=$(mktemp -d)
trap 'chmod -R u+w "$place"; rm -rf "$place"' EXIT

if [[ ${1:-} == --git ]]; then
    package=git+file://$checkout
else
    # By way of the source distribution, which proves that one complete too.
    "$python" -m build --outdir "$place/dist" "$checkout" &> "$place/build.log" || { cat "$place/build.log"; exit 1; }
    package=$(echo "$place"/dist/*.whl)
fi
"${PYTHON:-$python}" -m venv "$place/env"
"$place/env/bin/python" -m pip install --quiet --disable-pip-version-check \
    --constraint "$checkout/constraints.txt" "$package"
mkdir "$place/home"

# Root ignores permissions unless it gives up that right.
as_user=()
((EUID != 0)) || as_user=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
installed=("${as_user[@]}" env -i -C "$place/home" "HOME=$place/home" PATH=/usr/bin:/bin LANG=C.UTF-8
    "$place/env/bin/fleetfinder")

fail() {
    echo "$1" >&2
    exit 1
}
kernels_cached() { [[ -n $(find "$place" -name '*.nbc' -print -quit) ]]; }

cd "$checkout"
echo "Read-only, with no writable cache:"
chmod -R a-w "$place"
"$python" -m tests.install.use "${installed[@]}"
! kernels_cached || fail "Something was cached, so the install was not read-only."

echo "Writable:"
chmod -R u+w "$place"
"$python" -m tests.install.use "${installed[@]}"
kernels_cached || fail "The compiled kernels were not cached."

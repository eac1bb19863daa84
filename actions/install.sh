#!/usr/bin/env bash
# Installs Marksheet with $PYTHON, and leaves the job's own Python as it is. Run it as $RUNNER_TEMP/marksheet/python -m marksheet.
set -euo pipefail
home=$RUNNER_TEMP/marksheet
source=$(cd "$(dirname "$0")/.." && pwd)
constraints=$source/templates/ci/constraints.txt

# Prints what the environment's cache is known by. It serves one Python in one place, and one set of versions.
if [ "${1:-}" = --key ]; then
  echo "key=marksheet-$(uname -sm | tr ' ' -)-$({ echo "$PYTHON $home" && cat "$constraints" "$source/pyproject.toml"; } | cksum | tr ' ' -)"
  exit 0
fi
if [ -f "$home/installed" ]; then exit 0; fi

# In a container or on a self-hosted runner, Python is not where it was built, and cannot find its own library.
libraries=$(dirname "$(dirname "$PYTHON")")/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
if [ ! -x "$home/venv/bin/python" ]; then LD_LIBRARY_PATH=$libraries "$PYTHON" -I -m venv "$home/venv"; fi

# macOS drops DYLD variables on the way into a shell, so the launcher sets its own. -I keeps the job's modules out.
{
  echo '#!/usr/bin/env bash'
  printf 'export LD_LIBRARY_PATH=%q\n' "$libraries"
  if command -v brew >/dev/null; then printf 'export DYLD_FALLBACK_LIBRARY_PATH=%q\n' "$(brew --prefix)/lib:/usr/lib"; fi
  printf 'exec %q -I "$@"\n' "$home/venv/bin/python"
} >"$home/python"
chmod +x "$home/python"

# From a cache, only Marksheet itself is installed again.
"$home/python" -m pip install --quiet --constraint "$constraints" "$source"
touch "$home/installed"

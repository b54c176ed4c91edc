#!/bin/sh
# Installs the self-check into .venv, beside your work. To uninstall it, delete that folder.
set -eu
cd "$(dirname "$0")/.."
sh .self-check/make-venv.sh "${PYTHON:-python3}" .venv
.venv/bin/python -m pip install --quiet --disable-pip-version-check .self-check/{wheel} pytest {packages}
# Again by itself, since pip would keep an earlier export's copy that has the same version.
.venv/bin/python -m pip install --quiet --disable-pip-version-check --force-reinstall --no-deps \
    .self-check/{wheel}
echo "Installed. Now run: .venv/bin/grader check"

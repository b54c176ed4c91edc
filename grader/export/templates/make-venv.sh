#!/bin/sh
# Usage: make-venv.sh PYTHON FOLDER. Makes a virtual environment with pip in it, and needs no root.
set -eu
python=$1
venv=$2

if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
    echo "The grader needs Python 3.10 or later, and $python is not that." >&2
    exit 1
fi
"$python" -m venv --without-pip "$venv"
"$venv/bin/python" -m ensurepip --default-pip >/dev/null 2>&1 && exit

# Debian and Ubuntu keep ensurepip, and the copy of pip that it installs, in packages of their own.
wheels=/usr/share/python-wheels
if ! ls "$wheels"/pip-*.whl >/dev/null 2>&1; then
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    wheels=$scratch$wheels
    if ! (cd "$scratch" && apt-get -qq download python3-pip-whl && dpkg-deb -x ./*.deb .); then
        echo "This Python cannot install packages. Run this, then try again:" >&2
        echo "  sudo apt-get update && sudo apt-get install python3-venv" >&2
        exit 1
    fi
fi
set -- "$wheels"/pip-*.whl
"$venv/bin/python" "$1/pip" install --quiet --no-index --ignore-installed "$1"

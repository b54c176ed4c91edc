#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. The two variables are for trying it elsewhere.
set -euo pipefail
top=${AUTOGRADER_FOLDER:-/autograder}
user=${AUTOGRADER_USER:-grader-student}
cd "$top/source"

absent=()
for package in {system} libseccomp2 python3; do
    [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$package")" = installed ] ||
        absent+=("$package")
done
python3 -c 'import ensurepip' 2>/dev/null || absent+=(python3-venv)
if [ ${#absent[@]} -gt 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${absent[@]}"
fi

id "$user" >/dev/null 2>&1 ||
    useradd --system --user-group --no-create-home --shell /usr/sbin/nologin "$user"

python3 -m venv .venv
.venv/bin/python -m pip install --quiet --disable-pip-version-check ./{wheel} {packages}
.venv/bin/python -m grader.export.autograder prepare "$top" "$user"

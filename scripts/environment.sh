# Makes .venv from the pinned files in requirements/. Read by the other scripts, from the checkout.

python=.venv/bin/python

has() { command -v "$1" >/dev/null 2>&1; }

refuse() {
  echo "$1" >&2
  exit 1
}

new_environment() {
  rm -rf .venv
  if has uv; then
    uv venv --quiet --python "${UV_PYTHON:->=3.11}" .venv ||
      refuse "uv could neither find nor fetch Python 3.11 or newer."
    return
  fi
  for candidate in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$candidate" -m venv .venv >/dev/null && return
      rm -rf .venv
      refuse "Python could not make an environment. On Debian or Ubuntu, install python3-venv."
    fi
  done
  refuse "Pouchtown needs Python 3.11 or newer, or uv, which fetches it. Neither was found."
}

install_pins() {
  if uv=$(command -v uv || command -v .venv/bin/uv); then
    "$uv" pip install --quiet --python "$python" --requirements "$1"
  else
    "$python" -m pip --version >/dev/null 2>&1 || "$python" -m ensurepip >/dev/null
    "$python" -m pip install --quiet --disable-pip-version-check --requirement "$1"
  fi
}

# `ensure run dev` installs requirements/run.txt and dev.txt, unless they are there already.
# So only the first start, and the first after an upgrade, needs the network.
ensure() {
  # An environment's programs name their own folder, so one that was moved is made again.
  if ! "$python" -c '' 2>/dev/null || [ "$(cat .venv/made-in 2>/dev/null || pwd -P)" != "$(pwd -P)" ]; then
    new_environment
  fi
  pwd -P >.venv/made-in
  for name in "$@"; do
    if ! cmp -s "requirements/$name.txt" ".venv/installed-$name.txt"; then
      echo "Installing requirements/$name.txt. This takes a minute, and is done only once." >&2
      install_pins "requirements/$name.txt" ||
        refuse "The packages could not be installed. Check the internet connection and try again."
      cp "requirements/$name.txt" ".venv/installed-$name.txt"
    fi
  done
}

# `install_model PYTHON` installs Pouchtown's packages with the extra `model` into any environment.
install_model() (
  python=$1
  if [ "$(uname -s)" = Linux ]; then
    # PyPI's torch for Linux brings gigabytes of CUDA. Only the small build is called +cpu, so ask
    # for that: first wherever pip has been told to look, as a mirror may have it, then its makers.
    torch=$(sed -n 's/^\(torch==[^ ]*\).*/\1+cpu/p' requirements/model.txt)
    "$python" -m pip --version >/dev/null 2>&1 || "$python" -m ensurepip >/dev/null 2>&1 ||
      echo pip | install_pins - || return 1
    set -- -m pip install --quiet --disable-pip-version-check --no-cache-dir --no-deps "$torch"
    "$python" "$@" 2>/dev/null ||
      "$python" "$@" --index-url https://download.pytorch.org/whl/cpu || return 1
  fi
  install_pins requirements/model.txt
)

# After `ensure run`. Where the extra can't be had, this says so and fails.
ensure_model() {
  cmp -s requirements/model.txt .venv/installed-model.txt && return
  if [ "$("$python" -c 'import platform as p; print(p.system(), p.machine())')" = "Darwin x86_64" ]; then
    echo "The tracing model doesn't run on Macs with an Intel processor. Pouchtown starts without it." >&2
    return 1
  fi
  echo "Installing requirements/model.txt. This takes a few minutes and 1 GB, and is done only once." >&2
  if ! install_model "$python"; then
    echo "The tracing model could not be installed. It needs the internet, and on a Mac, macOS 14. Pouchtown starts without it." >&2
    return 1
  fi
  cp requirements/model.txt .venv/installed-model.txt
}

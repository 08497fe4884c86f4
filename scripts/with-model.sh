# The part of scripts/test that needs the extra `model`. It is kept out of .venv, in .venv-model.

# Holds only what .venv lacks, and sees the rest through a .pth file. Both have the same pins.
model_environment() {
  packages='import sysconfig; print(sysconfig.get_path("purelib"))'
  shared=$("$python" -c "$packages")
  wanted=$({ echo "$shared" && cat requirements/run.txt requirements/model.txt; } | cksum)
  [ "$(cat .venv-model/installed 2>/dev/null)" != "$wanted" ] || return 0
  rm -rf .venv-model
  "$python" -m venv --without-pip .venv-model &&
    echo "$shared" >"$(.venv-model/bin/python -c "$packages")/shared.pth" &&
    sed -n 's/==.*//p' requirements/run.txt >.venv-model/shared.txt &&
    (
      # Most of torch is never imported, and compiling it all takes longer than the test.
      export PIP_COMPILE=0 UV_EXCLUDE=.venv-model/shared.txt
      install_model .venv-model/bin/python
    ) &&
    echo "$wanted" >.venv-model/installed
}

with_the_model() {
  model_environment || {
    echo "The extra \`model\` could not be installed." >&2
    return 1
  }
  POUCHTOWN_DATA_DIR=$PWD/.venv-model/data .venv-model/bin/python manage.py fetchmodel &&
    POUCHTOWN_TEST_WEIGHTS=$PWD/.venv-model/data/model $gently .venv-model/bin/python -m pytest \
      --unpainted -p no:cacheprovider tests/authoring/pouch/photos/test_real_model.py
}

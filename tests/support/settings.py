"""The product's settings, on a data folder that lasts only as long as the test run."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="pouchtown-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in ("POUCHTOWN_DEBUG", "POUCHTOWN_PUBLIC_URL", "DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(_name, None)
os.environ.pop("POUCHTOWN_SECRET_KEY", None)
os.environ["POUCHTOWN_DATA_DIR"] = _folder
_ON_POSTGRES = os.environ.get("POUCHTOWN_TEST_DATABASE") == "postgres"
if _ON_POSTGRES:
    # tests/support/databases.py starts the server, and fills its port in.
    os.environ["DATABASE_URL"] = "postgres://pouchtown@127.0.0.1/postgres"

from pouchtown.settings import *  # noqa: E402, F403
from pouchtown.settings import DATA_DIR, DATABASES  # noqa: E402

if not _ON_POSTGRES:
    # On disk, so that threads meet the same locks as they do in the product.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each new test client begins by looking at every static file.
WHITENOISE_AUTOREFRESH = True
STORAGES = {
    "default": {"BACKEND": "media.storage.WholeFileStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

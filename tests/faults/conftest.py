import shutil

import pytest


@pytest.fixture
def new_site_on_sqlite(new_site, prepared_data):
    def make(env=None):
        made = new_site(env=env)
        shutil.copytree(prepared_data, made.data_dir)
        return made

    return make

"""The data folder and its secret key."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from pouchtown import data_folder


def test_all_who_ask_at_once_get_the_same_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(data_folder.secret_key, [tmp_path] * 8))
    assert len(key) >= 50
    assert data_folder.secret_key(tmp_path) == key


def test_each_site_has_a_key_of_its_own(tmp_path):
    folders = [data_folder.prepare(str(tmp_path / name)) for name in "ab"]
    assert len({data_folder.secret_key(folder) for folder in folders}) == 2


def test_an_empty_key_is_refused_with_the_way_to_mend_it(tmp_path):
    (tmp_path / "secret-key").write_text("\n")
    with pytest.raises(ImproperlyConfigured, match="Delete the file"):
        data_folder.secret_key(tmp_path)


def test_a_folder_may_be_named_from_home_or_from_here(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    assert data_folder.prepare("~/games") == tmp_path / "home/games"
    assert data_folder.prepare("games") == tmp_path / "games"

"""Sam, whom Robin has asked to edit her pack."""

import pytest
from django.test import Client

from tests.authoring.tab import Tab


@pytest.fixture
def sam(django_user_model):
    return django_user_model.objects.create_user("sam")


@pytest.fixture
def sams_client(sam):
    client = Client()
    client.force_login(sam)
    return client


@pytest.fixture
def sam_in(sam, sams_client):
    def open_tab(pack, role="editor"):
        pack.colleagues.update_or_create(editor=sam, defaults={"role": role})
        return Tab(sams_client, pack)

    return open_tab


@pytest.fixture
def sams_tab(sam_in, pouch_tab):
    return sam_in(pouch_tab.pack)

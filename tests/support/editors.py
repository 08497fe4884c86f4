"""An editor, and a test client that is signed in as her."""

import pytest
from django.test import Client

PASSWORD = "a teapot on stilts"


@pytest.fixture
def editor(django_user_model):
    return django_user_model.objects.create_user("robin", password=PASSWORD)


@pytest.fixture
def editor_client(editor):
    """A client of its own, so that `client` is still a visitor in the same test."""
    client = Client()
    client.force_login(editor)
    return client

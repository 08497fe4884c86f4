"""What holds for every template of every app."""

import re

import pytest
from django.template import Origin, Template
from django.template.loader import render_to_string

from tests.support.site import ROOT
from tests.support.template_faults import template_faults


def _as_markup(source):
    """A fragment of attributes is read inside a tag, as it is used."""
    return f"<p {source}>" if re.match(r"{% load [\w ]+ %} data-", source) else source


def test_every_template_compiles_is_translatable_and_keeps_to_the_csp():
    templates = [
        path
        for package in ("pouchtown", "play", "authoring", "media", "jobs", "accounts")
        for path in (ROOT / package).glob("**/templates/**/*")
        if path.is_file()
    ]
    assert ROOT / "play/classes/templates/classes/class.html" in templates
    faults = [
        f"{path.relative_to(ROOT)}: {fault}"
        for path in templates
        for fault in template_faults(_as_markup(path.read_text(encoding="utf-8")))
    ]
    assert not faults, "\n".join(faults)
    for path in templates:
        if path.suffix == ".html":
            Template(path.read_text(encoding="utf-8"), origin=Origin(str(path)))


@pytest.mark.parametrize(
    "source",
    [
        "<p>Hello</p>",
        "<p>{{ count }} houses</p>",
        "{% if a %}{% blocktranslate %}Yes{% endblocktranslate %}{% else %}No{% endif %}",
        '<img alt="A teapot">',
        '<button aria-label="Delete {{ name }}"></button>',
        '<input placeholder="Name">',
        '<a title="Home"></a>',
        '<input type="submit" value="Save">',
        '{{ name|default:"No name" }}',
        '{% include "_field.html" with label="Name" %}',
        "<script>1</script>",
        "<style></style>",
        '<p style="{{ position }}"></p>',
        '<p {% if a %}onclick="go()"{% endif %}></p>',
        '<p hx-on:click="go()"></p>',
        '<p hx-vals="js:{a: 1}"></p>',
        '<p hx-trigger="change, click[shiftKey]"></p>',
    ],
)
def test_the_check_finds_this_fault(source):
    assert len(template_faults(source)) == 1


def test_the_check_lets_good_markup_pass():
    source = """{# A note #}{% comment %}Another{% endcomment %}<!-- A third -->
        <p class="wide" title="{% translate "Home" %}">{{ count }} × 3 &middot; {{ name }}</p>
        {% blocktranslate %}Hello {{ name }}{% endblocktranslate %}
        {% include "_field.html" with label=_("Name") %}<script src="{{ url }}"></script>
        <p hx-trigger="change from:[name=hat]"></p>"""
    assert template_faults(source) == []


def test_the_base_template_needs_no_user_session_or_cookie(rf):
    class Untouchable:
        def __getattribute__(self, name):
            pytest.fail(f"base.html asked for {name}")

    request = rf.get("/")
    request.user = request.session = Untouchable()
    assert "<title>Pouchtown</title>" in render_to_string("base.html", request=request)
    assert "CSRF_COOKIE" not in request.META

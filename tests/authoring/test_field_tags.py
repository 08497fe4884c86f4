from django.template import Context, Template

from authoring.starters import read_starter

TOWN = read_starter("town")


def rendered(tag, **more):
    context = {"content": TOWN, "draft": TOWN.model_dump(mode="json"), "faulty_places": {"title"}}
    return Template("{% load studio %}" + tag).render(Context(context | more))


def test_a_field_takes_its_limits_from_the_model():
    assert 'maxlength="80"' in rendered('{% text_field "children" "ada" "name" label="Name" %}')
    number = rendered('{% number_field "rules/minutes_a_turn" label="Minutes" %}')
    assert 'max="60" min="5" step="1" value="20"' in number


def test_a_field_with_an_error_is_invalid():
    assert "aria-invalid" in rendered('{% text_field "title" label="Title" %}')
    assert "aria-invalid" not in rendered('{% text_field "author" label="Author" %}')


def test_a_nullable_menu_offers_none():
    tag = '{% select_field "owner" label="Owner" options=options blank="Dealt" %}'
    assert '<option value="null" selected>Dealt' in rendered(tag, options=[("ada", "Ada")])


def test_a_menu_keeps_a_value_that_it_does_not_offer():
    tag = '{% select_field "language" label="Language" options=options %}'
    assert '<option value="&quot;en&quot;" selected>' in rendered(tag, options=[("fr", "French")])


def test_only_the_saved_picture_is_checked():
    tag = '{% picture_field "children/ada/skin" label="Skin" options=options %}'
    page = rendered(tag, options=[(2, "two", ""), (3, "three", "")])
    assert (page.count(" checked"), 'value="3" checked' in page) == (1, True)

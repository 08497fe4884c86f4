from hypothesis import given
from hypothesis import strategies as st

from games.packs.changes import Put, apply, inverse, same
from games.packs.differences import differences

values = st.sampled_from([None, True, 1, 0, False, "a", "", [1, 2], [], {"x": 1}])


def parts(**fields):
    part = st.fixed_dictionaries({"id": st.sampled_from("abcde"), **fields})
    return st.lists(part, unique_by=lambda part: part["id"], max_size=5)


traits = st.dictionaries(st.sampled_from("xy"), values)
drafts = st.fixed_dictionaries(
    {"title": values, "things": parts(traits=traits, choices=parts(name=values))}
)


@given(drafts, drafts)
def test_the_differences_lead_there_and_their_inverse_leads_back(before, after):
    edit = differences(before, after)
    assert same(apply(before, edit), after)
    assert same(apply(after, inverse(edit)), before)


def test_one_renamed_part_is_one_narrow_change():
    before = {"houses": [{"id": "a", "name": "x"}, {"id": "b", "name": "y"}]}
    after = {"houses": [{"id": "a", "name": "x"}, {"id": "b", "name": "z"}]}
    assert differences(before, after) == [Put("houses/b/name", "y", "z")]

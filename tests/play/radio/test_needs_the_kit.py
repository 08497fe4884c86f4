from authoring.pack_argument import read_pack_argument
from play.ways import offered_ways


def test_only_the_radio_says_that_it_needs_the_printed_board(client, publish):
    town = publish(read_pack_argument("starter:town"))
    radio = next(way for way in offered_ways(town) if way.is_at_a_real_table)
    page = client.get(radio.setup_path).text
    assert "You need the printed board." in page
    assert f'href="/v/{town.key}/print/"' in page
    assert "You need the printed board." not in client.get(f"/v/{town.key}/").text

"""Races in browsers. The racers peep into the room's state for the pouch that they are after."""

from playwright.sync_api import expect

from benchmarks.shared_rooms import query
from tests.play.live.shared import expect_up_to_date


def lane(page, seat):
    return page.locator(f'.lane[data-for="{seat}"]')


def place_of(room, *, right):
    """Of a pouch that nobody holds."""
    state = room.state
    held = {player.holding for player in state.players}
    free = [(at, pouch) for at, pouch in enumerate(state.pouches) if at not in held]
    return next(at for at, pouch in free if (pouch.figure == state.card) == right)


def press(page, seat, selector):
    """By keyboard, which no guard against double taps holds up."""
    lane(page, seat).locator(selector).press("Enter")


def wait_for_go(page):
    expect(page.locator(".scene")).to_have_attribute("data-phase", "feeling")
    page.wait_for_selector(
        "race-signal:not([data-light=ready], [data-light=steady])", state="attached"
    )


def take(page, seat, place):
    press(page, seat, f"button.place:nth-child({place + 1})")
    expect(lane(page, seat).locator(f".is-empty:nth-child({place + 1})")).to_be_visible()


def hand_over(room, seats):
    """The first device holds these seats too."""
    first = "(select min(id) from play_device where room_id = ?)"
    for seat in seats:
        seated = f"update play_seat set device_id = {first} where room_id = ? and number = ?"
        query(room.database, seated, room.id, room.id, seat)


def catch_up(room, *pages):
    """Rather than wait for the next heartbeat."""
    for page in pages:
        page.evaluate("dispatchEvent(new Event('online'))")
    expect_up_to_date(room, *pages)

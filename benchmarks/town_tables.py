"""A freshly dealt town on four devices. Careful bots work its whole game out in advance.

That keeps them from taking the processor while the server is measured.
"""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from benchmarks.device import Device
from benchmarks.many_towns import another_town
from benchmarks.server import Server
from benchmarks.shared_rooms import SharedRoom, open_shared_room, query
from games.chance import Chance
from games.players import PETS

DEVICES = 4
PATIENCE_SECONDS = 20


def deal(server: Server, town: int | None = None) -> SharedRoom:
    """Of the starter, or else of a new town with that number."""
    database = server.settings.get("DATABASE_URL") or server.database
    version = None if town is None else another_town(database, town)
    pets = PETS[:DEVICES]
    return open_shared_room(server.url, database, "town", version, pets=pets, level="medium")


class TownTable:
    def __init__(self, room: SharedRoom) -> None:
        self.room = room
        self.devices: list[Device] = []
        #: Each is a seat and its form.
        self.taps: list[tuple[int, dict[str, Any]]] = []
        #: The state after each tap, as it is stored.
        self.states: list[bytes] = []
        self.made = 0
        game, content, state = room.game, room.content, room.state
        bots = [game.bot(content, Chance("bench", room.id, seat)) for seat in range(DEVICES)]
        while due := game.due(state):
            move = bots[seat := due[0]](game.see(content, state, seat))
            self.taps.append((seat, room.tap(state, move)))
            state = game.play(content, state, seat, move, time.time())
            self.states.append(game.state.dump_json(state))

    async def sit_down(self, ports: Sequence[int]) -> None:
        """With two ports, each gets half of the taps and half of the streams."""
        key = self.room.column("key")
        for seat, path in enumerate(self.room.paths):
            asks, hears = ports[seat % len(ports)], ports[seat // 2 % len(ports)]
            self.devices.append(await Device.at(path, key, seat, asks, hears))

    async def move(self) -> None:
        """Makes the next move, and waits until every device shows it."""
        seat, form = self.taps[self.made]
        self.made += 1
        revision = max(device.revision for device in self.devices) + 1
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.devices[seat].tap(form)
            for device in self.devices:
                await device.has(revision)

    def lost(self) -> int:
        """Moves that a device never showed, or that the log doesn't hold once.

        If there is none, a stored state that is not the rules' counts as one.
        """
        room, made = self.room, self.taps[: self.made]
        rows = query(
            room.database, "select tap, revision from play_move where room_id = ?", room.id
        )
        logged = ([revision for tap, revision in rows if tap == form["id"]] for _, form in made)
        reached = min(device.revision for device in self.devices)
        missing = sum(len(revisions) != 1 or revisions[0] > reached for revisions in logged)
        if missing or not made:
            return missing
        return int(room.state != room.game.state.validate_json(self.states[self.made - 1]))

    def leave(self) -> list[BaseException]:
        return [fault for device in self.devices for fault in device.close()]

"""Lost Pets on a printed board, with a phone as the talking radio.

The radio is the one in `games/town/radio/`. Here the board is the players': the radio takes their
word for where the pieces stand, and tells them each thing that they have to move.
"""

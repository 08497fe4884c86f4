"""The talking radio: the five actions, the clock, the fairy and the goblin.

It keeps the secrets and never sees the board. Where a rule depends on where a piece stands, it is
told; when a piece has to move, it says so, and the board follows.
"""

"""Slows down whoever tries too often, across all processes of a site.

It counts in Redis. Where there is none, and while it is away, it counts in the database.
"""

import ipaddress
import time
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import F, QuerySet, Value
from django.db.models.functions import Greatest
from django.utils.crypto import salted_hmac

from accounts import shared_redis
from accounts.models import Debt

# Long enough that no row goes between its making and its first use.
_KEPT_SECONDS = 60

# A debt is the time that its key has left to live, so the machines' clocks need not agree.
_OWE = """
local debt = math.max(redis.call('PTTL', KEYS[1]), 0) + tonumber(ARGV[1])
if debt > tonumber(ARGV[2]) then return 0 end
if debt > 0 then redis.call('SET', KEYS[1], '', 'PX', debt) else redis.call('DEL', KEYS[1]) end
return 1
"""


class TooMany(Exception):
    def __init__(self, seconds: int) -> None:
        super().__init__(seconds)
        #: The longest wait for the next try.
        self.seconds = seconds


@dataclass(frozen=True)
class Allowance:
    """So many tries `at_once`, and after those one more in each so many `seconds`."""

    name: str
    at_once: int
    seconds: int

    def spend(self, who: str) -> None:
        """Raises `TooMany`. Spend first and give back later, so that tries at one instant count."""
        try:
            is_allowed = self._owe_in_redis(who, self.seconds)
        except shared_redis.RedisAway:
            is_allowed = self._spend_in_the_database(who)
        if not is_allowed:
            raise TooMany(self.seconds)

    def give_back(self, who: str) -> None:
        try:
            self._owe_in_redis(who, -self.seconds)
        except shared_redis.RedisAway:
            self._debt(who).update(forgiven_at=F("forgiven_at") - self.seconds)

    def _owe_in_redis(self, who: str, seconds: float) -> bool:
        more, most = round(1000 * seconds), round(1000 * self.seconds) * self.at_once
        with shared_redis.reached() as redis:
            return bool(redis.eval(_OWE, 1, f"pouchtown:debt:{self._key(who)}", more, most))

    def _spend_in_the_database(self, who: str) -> bool:
        now = time.time()
        Debt.objects.filter(forgiven_at__lt=now - _KEPT_SECONDS).delete()
        Debt.objects.bulk_create([Debt(self._key(who), now)], ignore_conflicts=True)
        # Asked again, since another request may have made the row a moment later than `now`.
        latest = time.time() + (self.at_once - 1) * self.seconds
        allowed = self._debt(who).filter(forgiven_at__lte=latest)
        return bool(allowed.update(forgiven_at=Greatest("forgiven_at", Value(now)) + self.seconds))

    def _debt(self, who: str) -> QuerySet[Debt]:
        return Debt.objects.filter(key=self._key(who))

    def _key(self, who: str) -> str:
        return salted_hmac(f"accounts.allowances.{self.name}", who, algorithm="sha256").hexdigest()


def spend_all(charges: Iterable[tuple[Allowance, str]]) -> None:
    """All of them or none, so that a refused try costs nothing."""
    spent: list[tuple[Allowance, str]] = []
    try:
        for allowance, who in charges:
            allowance.spend(who)
            spent.append((allowance, who))
    except TooMany:
        for allowance, who in spent:
            allowance.give_back(who)
        raise


def network_of(address: str) -> str:
    """One IPv6 customer has a whole network of addresses to choose from."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 56), False))
    return address

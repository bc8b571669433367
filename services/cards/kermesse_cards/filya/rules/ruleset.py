"""The shape of Filya's ruleset, and the bounds of each number."""

from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Meta, Struct

from kermesse_core.instants import DAY, SECOND

MAX_AMOUNT = 1_000_000

Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
# No trick at all wins, and all nine is never a cause.
CauseTricks = Annotated[int, Meta(ge=1, le=8)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Clock(Section, frozen=True):
    move_ms: Annotated[int, Meta(ge=SECOND // 10, le=DAY)]
    missed_moves_before_autopilot: Annotated[int, Meta(ge=1, le=9)]


class Causes(Section, frozen=True):
    horn_tricks: CauseTricks
    tryukha_tricks: CauseTricks

    def __post_init__(self) -> None:
        if self.horn_tricks == self.tryukha_tricks:
            raise ValueError("`horn_tricks` and `tryukha_tricks` must differ")


class Silver(Section, frozen=True):
    # A free table would admit debtors, whose fines would mint silver for their friends.
    entry: Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
    horn_fine: Amount
    tryukha_fine: Amount
    stinking_horn_fine: Amount
    stinking_tryukha_fine: Amount
    stink_payment: Amount


class Experience(Section, frozen=True):
    zero: Amount
    win: Amount
    draw: Amount
    loss: Amount


class BotReward(Section, frozen=True):
    experience: Amount
    silver: Amount
    per_day: Amount
    uncapped_below: Amount
    day_zone: str

    def __post_init__(self) -> None:
        try:
            ZoneInfo(self.day_zone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(
                f"`day_zone` {self.day_zone!r} is not a time zone such as 'Europe/Moscow'"
            ) from None


class Ruleset(Section, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    clock: Clock
    causes: Causes
    silver: Silver
    experience: Experience
    bot_reward: BotReward

"""The shape of Filya's ruleset, and the bounds of each number."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kermesse_core.instants import DAY, SECOND, require_zone

MAX_AMOUNT = 1_000_000

Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Payable = Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
Strength = Literal["easy", "normal", "hard"]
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
    entry: Payable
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
        require_zone(self.day_zone, "day_zone")


class TrialReward(Section, frozen=True):
    experience: Amount
    silver: Amount


class CallOutRules(Section, frozen=True):
    check_ms: Annotated[int, Meta(ge=SECOND // 10, le=10 * SECOND)]
    window_ms: Annotated[int, Meta(ge=SECOND // 10, le=600 * SECOND)]
    caught_payment: Amount
    # A free call-out would be made against everyone after every card.
    false_call_payment: Payable


class Pro(Section, frozen=True):
    min_finished_deals: Amount


class Tournament(Section, frozen=True):
    silver_times: Annotated[int, Meta(ge=1, le=100)]


class Feats(Section, frozen=True):
    most_bot_moves: Annotated[int, Meta(ge=0, le=9)]


class Bots(Section, frozen=True):
    stand_in: Strength
    house: Strength


class Ruleset(Section, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    clock: Clock
    causes: Causes
    silver: Silver
    experience: Experience
    bot_reward: BotReward
    trial_reward: TrialReward
    call_outs: CallOutRules
    pro: Pro
    tournament: Tournament
    feats: Feats
    bots: Bots

"""How cards, suits and the causes of payments are written, in every message."""

from typing import Annotated, Literal

from msgspec import Meta

Suit = Literal["C", "S", "H", "D"]
Card = Annotated[str, Meta(pattern=r"^[6-9TJQKA][CSHD]$", max_length=2)]
Cause = Literal["horn", "tryukha"]
Reason = Literal[
    "entry",
    "horn_fine",
    "tryukha_fine",
    "stink_paid",
    "stink_received",
    "pool_share",
    "bot_reward",
    "trial_reward",
    "caught_paid",
    "caught_received",
    "false_call_paid",
    "false_call_received",
]
Rule = Literal["MUST_FOLLOW_SUIT", "MUST_PLAY_TRUMP", "MUST_PLAY_MAMKA"]

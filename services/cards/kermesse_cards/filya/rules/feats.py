"""What a finished deal adds to a player's record."""

from kermesse_cards.filya.rules.deal import Chair, Deal
from kermesse_cards.filya.rules.ruleset import Feats
from kermesse_cards.filya.views import SeatResult


def feats_of(deal: Deal, chair: Chair, result: SeatResult, rules: Feats) -> tuple[str, ...]:
    if not chair.account_id:
        return ()
    won = result.verdict == "win"
    # Or an open tab would finish the hundred deals that open the pro tables.
    played = chair.bot_moves <= rules.most_bot_moves
    by_play = {
        "finished": True,
        "win": won,
        "zero": result.side_tricks == 0 and not result.call_out,
        "horn": result.cause == "horn",
        "tryukha": result.cause == "tryukha",
        "stinking_horn": result.cause == "horn" and result.stink > 0,
        "stinking_tryukha": result.cause == "tryukha" and result.stink > 0,
        "stink": result.stink > 0,
        "jail_finished": deal.format.jail_deal,
        "jail_win": deal.format.jail_deal and won,
        deal.mode: deal.format.trial and won and chair.in_person,
    }
    by_calls = {"accuser": ["call_upheld"], "caught": ["caught"]}.get(result.call_out or "", [])
    return (
        *(name for name, holds in by_play.items() if holds and played),
        *by_calls,
        *["false_call"] * result.false_calls,
    )

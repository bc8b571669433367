"""Whether a format that an organiser sends can be played."""

from google.protobuf.message import Message

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core import texts
from kermesse_core.errors import Invalid
from kermesse_matchmaking.games import Games
from kermesse_matchmaking.tournaments.cup import built_in

_SERIES_ONLY = {"matches", "replays", "house_budget", "house_wait_ms", "silver", "experience"}
_CUP_ONLY = {"cup", "credits"}


async def check(games: Games, format: pb.Format) -> None:
    """Tidies its title too, and gives a cup without figures those of its game's ruleset."""
    if not format.game:
        raise Invalid("FIELD_REQUIRED", field="format")
    usual = await built_in.figures(games, format.game)
    offered = [name for name, each in (await games.modes(format.game)).items() if each.tournament]
    modes = [built_in.MODE] if usual else offered
    if format.mode not in modes:
        raise Invalid("UNKNOWN_MODE", modes=modes)
    parts: list[Message] = [format, *format.prizes]
    for field, _ in (each for part in parts for each in part.ListFields()):
        if field.name in (_SERIES_ONLY if usual else _CUP_ONLY):
            raise Invalid("NOT_IN_FORMAT", field=field.name)
    if usual:
        if not format.cup.ByteSize():
            format.cup.CopyFrom(usual.cup())
        if not format.cup.win >= format.cup.draw >= format.cup.loss:
            raise Invalid("POINTS_OUT_OF_ORDER")
    elif not format.matches:
        raise Invalid("FIELD_REQUIRED", field="matches")
    for place in range(2, len(format.prizes) + 1):
        better, prize = format.prizes[place - 2 : place]
        if any(amount > getattr(better, field.name) for field, amount in prize.ListFields()):
            raise Invalid("PRIZES_OUT_OF_ORDER", place=place)
    format.title = format.title and texts.tidy(format.title, "title")

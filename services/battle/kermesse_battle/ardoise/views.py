"""What Ardoise's players are shown, built up from what each may know."""

from typing import Literal

from msgspec import Struct

from kermesse_battle.ardoise.rules import focus, lounge, run
from kermesse_battle.ardoise.rules.lounge import Gone, Lounge, Stage
from kermesse_battle.ardoise.rules.player import Bout, Ending, Mark, Origin, Phase, Player, Rival
from kermesse_battle.ardoise.rules.reports import (
    Fight,
    Forecast,
    Piece,
    Pieces,
    piece_of,
    pieces_of,
)
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.run import Run, RunMode
from kermesse_battle.ardoise.rules.slates import Unit
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Actor


class OpenQuestion(Struct, frozen=True):
    """`slot` is set for a Training."""

    text: str
    tier: int
    deadline: Instant
    limit_ms: int
    slot: int | None


class Offer(Struct, frozen=True):
    piece: Piece
    price: int
    flash: bool
    taken: bool


class Opponent(Struct, frozen=True):
    """`name` is empty for the house, and for a player who would rather not be named."""

    origin: Origin
    name: str
    wins: int
    losses: int
    slate: Pieces


class Desk(Struct, frozen=True):
    """Your own game. `marks` are this round's questions that are over."""

    phase: Phase
    turn: int
    gold: int
    income: int
    wins: int
    losses: int
    margin: int
    right_answers: int
    bouts: tuple[Bout, ...]
    flagged: bool
    slate: Pieces
    question: OpenQuestion | None
    marks: tuple[Mark, ...]
    offers: list[Offer]
    opponent: Opponent | None
    fight: Fight | None


class Figures(Struct, frozen=True):
    """Of the match's own ruleset. `wins` and `losses` end it, or are 0. Sales go by rank."""

    rounds: int
    wins: int
    losses: int
    questions: int
    reroll_price: int
    reserve: int
    sale_prices: tuple[int, ...]
    reward_credits: int


class Entrant(Struct, frozen=True):
    """`place` is null for a player who is flagged as faster than a human."""

    seat: int
    name: str
    guest: bool
    away: bool
    phase: Phase
    place: int | None
    wins: int
    losses: int
    margin: int
    bouts: tuple[Bout, ...]


class Room(Struct, frozen=True):
    """A lounge. One who is `gone`, and is not its host, sees no entrants."""

    code: str
    title: str
    guests: bool
    door_open: bool
    shop_ms: int
    face_off_ms: int
    min_players: int
    max_players: int
    stage: Stage
    is_host: bool
    seat: int | None
    gone: Gone | None
    entrants: list[Entrant]


class View(Struct, frozen=True):
    """`deadline` ends the face-off, or a lounge's stage. `closes_at` ends a daily or a duel."""

    mode: RunMode | Literal["lounge"]
    round: int
    figures: Figures
    you: Desk | None
    deadline: Instant | None
    ending: Ending | None
    closes_at: Instant | None = None
    duel_id: str = ""
    forecast: Forecast | None = None
    lounge: Room | None = None


def of_run(state: Run, rules: Ruleset) -> View:
    figures = _figures(run.last_round(state, rules), state.mode, rules)
    return View(
        state.mode,
        state.player.round,
        figures,
        _desk(state.player, rules),
        state.face_off_ends,
        state.ending,
        state.terms.closes_at or None,
        state.terms.duel_id,
        state.forecast,
    )


def of_lounge(state: Lounge, actor: Actor, rules: Ruleset) -> View:
    terms, chair = state.terms, None if actor.seat is None else state.chairs[actor.seat]
    playing = chair if chair and not chair.gone else None
    room = Room(
        terms.code,
        terms.title,
        terms.guests,
        state.door_open,
        terms.shop_ms,
        terms.face_off_ms,
        rules.lounge.min_players,
        rules.lounge.max_players,
        state.stage,
        actor.host,
        actor.seat,
        chair.gone if chair else None,
        _entrants(state) if playing or actor.host else [],
    )
    you = _desk(playing.player, rules) if playing else None
    figures = _figures(terms.rounds, "lounge", rules)
    return View("lounge", state.round, figures, you, state.stage_ends, state.ending, lounge=room)


def opponent(rival: Rival, rules: Ruleset) -> Opponent:
    slate = pieces_of(rival.slate, rules.units)
    return Opponent(rival.origin, rival.name, rival.wins, rival.losses, slate)


def _figures(rounds: int, mode: str, rules: Ruleset) -> Figures:
    stops = mode not in ("lounge", "tutorial")
    return Figures(
        rounds,
        rules.run.wins * stops,
        rules.run.losses * stops,
        rules.focus.questions,
        rules.shop.reroll_price,
        rules.shop.reserve,
        rules.shop.sale_prices,
        rules.run.reward_credits * (mode == "ranked"),
    )


def _desk(player: Player, rules: Ruleset) -> Desk:
    offers = [
        Offer(
            piece_of(Unit(unit), rules.units),
            rules.price(unit),
            flash=number == len(player.offers),
            taken=number in player.taken,
        )
        for number, unit in enumerate(player.on_offer)
    ]
    return Desk(
        player.phase,
        player.turn,
        player.gold,
        player.income,
        player.wins,
        player.losses,
        player.margin,
        player.right_answers,
        player.bouts,
        player.flagged,
        pieces_of(player.slate, rules.units),
        _question(player, rules),
        player.marks,
        offers,
        opponent(player.rival, rules) if player.rival else None,
        player.fight,
    )


def _question(player: Player, rules: Ruleset) -> OpenQuestion | None:
    if not (question := player.question):
        return None
    slot = None if question.slot is None else question.slot + 1
    tier = focus.tier_of(player.round, rules, training=slot is not None)
    return OpenQuestion(question.sum.text, tier, question.deadline, question.limit_ms, slot)


def _entrants(state: Lounge) -> list[Entrant]:
    places = lounge.places(state)
    entrants = [
        Entrant(
            seat,
            chair.seat.name,
            chair.seat.guest,
            chair.away,
            chair.player.phase,
            places.get(seat),
            chair.player.wins,
            chair.player.losses,
            chair.player.margin,
            chair.player.bouts,
        )
        for seat, chair in state.seated.items()
    ]
    return sorted(entrants, key=lambda entrant: entrant.place or lounge.MAX_CHAIRS)

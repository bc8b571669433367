"""Filya as the match runtime sees it."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from kermesse_cards.filya import messages
from kermesse_cards.filya.bots.situation import situation_of
from kermesse_cards.filya.bots.tasks import BOT_MOVE, QUEUE
from kermesse_cards.filya.messages import Command, Dealt, HandDealt, Play, Player, Resume, View
from kermesse_cards.filya.rules import play
from kermesse_cards.filya.rules.cards import DECK
from kermesse_cards.filya.rules.deal import Deal, shuffle_and_deal
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_cards.filya.rules.tricks import legal_cards
from kermesse_core.errors import Forbidden, Invalid, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import (
    Actor,
    Audience,
    Away,
    Back,
    Close,
    Expired,
    GameType,
    Job,
    JobDone,
    Joined,
    Mode,
    Notice,
    Outage,
    Record,
    Setup,
    Step,
)

_PLAYS = {card: Play(card) for card in DECK}
_RESUME = Resume()


class Filya:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._clock = rules.clock
        self._last_shown: tuple[Deal, View] | None = None

    def modes(self) -> Sequence[Mode]:
        entry = self._rules.silver.entry
        return (
            Mode("bot", players=1, bots=1),
            Mode("two", players=2, stake=entry),
            Mode("three", players=3, stake=entry),
            Mode("four", players=4, stake=entry),
            Mode("pairs", players=4, stake=entry),
        )

    def start(self, setup: Setup, seed: bytes, now: Instant) -> Step[Deal]:
        self._check_seats(setup)
        deal = shuffle_and_deal(setup.mode, setup.seats, _carried_dealer(setup), seed)
        hands = [
            Record(HandDealt(seat, chair.hand, _trump_card(deal, seat)), Audience(seats=(seat,)))
            for seat, chair in enumerate(deal.chairs)
        ]
        dealt = Record(Dealt(deal.dealer, deal.trump))
        return Step(play.begin_move(deal, self._clock, now), [dealt, *hands])

    def apply(self, state: Deal, actor: Actor, command: Command, now: Instant) -> Step[Deal]:
        seat = actor.seat
        if seat is None:
            raise Forbidden("NOT_SEATED")
        if state.over:
            raise Refused("MATCH_FINISHED")
        if isinstance(command, Resume):
            if not play.on_autopilot(state.chairs[seat], self._clock):
                raise Refused("NOT_ON_AUTOPILOT")
            return play.come_back(state, seat, self._clock, now)
        if command.move is not None and command.move != state.move:
            raise Refused("STALE_MOVE", move=state.move)
        if reason := _why_not_to_move(state, seat):
            raise Refused(reason)
        return play.play_card(state, seat, command.card, self._rules, now)

    def legal(self, state: Deal, actor: Actor) -> Sequence[Command]:
        seat = actor.seat
        if seat is None or state.over:
            return ()
        chair = state.chairs[seat]
        if play.on_autopilot(chair, self._clock):
            return (_RESUME,)
        if _why_not_to_move(state, seat):
            return ()
        return [_PLAYS[card] for card in legal_cards(chair.hand, state.trick, state.trump)]

    def notify(self, state: Deal, notice: Notice, now: Instant) -> Step[Deal]:
        match notice:
            case Joined():
                raise Refused("TABLE_FULL")
            case _ if state.over:
                return Step(state)
            case JobDone(key=key, result=answer) if key == _bot_job_key(state):
                return self._play_for_bot(state, answer, now)
            case Expired():
                return play.time_out(state)
            case Outage():
                return play.restart_clock(state, self._clock, now)
            case Away(seat=seat) if state.chairs[seat].account_id:
                return play.go_away(state, seat)
            case Back(seat=seat):
                return play.come_back(state, seat, self._clock, now)
            case Close(reason=reason):
                return play.void(state, reason)
        return Step(state)

    def deadline(self, state: Deal) -> Instant | None:
        return state.deadline

    def jobs(self, state: Deal) -> Sequence[Job]:
        key = _bot_job_key(state)
        if key is None:
            return ()
        situation = situation_of(state, self._rules)
        return (Job(key, QUEUE, BOT_MOVE.name, situation, situation.seat),)

    def view(self, state: Deal, actor: Actor) -> View:
        # Each step is shown to every seat in a row, so what they all see is built once.
        if self._last_shown is None or self._last_shown[0] is not state:
            self._last_shown = state, self._public_view(state)
        public, seat = self._last_shown[1], actor.seat
        if seat is None:
            return public
        hand = state.chairs[seat].hand
        return replace(public, seat=seat, hand=hand, trump_card=_trump_card(state, seat))

    def may_replay(self, state: Deal, actor: Actor) -> bool:
        return True

    def _public_view(self, state: Deal) -> View:
        players = [
            Player(
                chair.account_id,
                chair.name,
                not chair.account_id,
                len(chair.hand),
                chair.away,
                play.on_autopilot(chair, self._clock),
                chair.in_person,
            )
            for chair in state.chairs
        ]
        return View(
            mode=state.mode,
            pairs=state.pairs,
            players=tuple(players),
            seat=None,
            dealer=state.dealer,
            trump=state.trump,
            trump_card=None,
            hand=(),
            turn=state.turn,
            move=state.move,
            deadline=state.deadline,
            move_ms=self._clock.move_ms,
            leader=state.leader,
            trick=state.trick,
            last_trick=state.last_trick,
            tricks=state.tricks,
            result=state.result,
        )

    def _check_seats(self, setup: Setup) -> None:
        modes = {mode.name: mode for mode in self.modes()}
        mode = modes.get(setup.mode)
        if mode is None:
            raise Invalid("UNKNOWN_MODE", modes=list(modes))
        bots = sum(seat.is_bot for seat in setup.seats)
        if (len(setup.seats) - bots, bots) != (mode.players, mode.bots):
            raise Invalid("WRONG_SEATS", players=mode.players, bots=mode.bots)

    def _play_for_bot(self, deal: Deal, answer: msgspec.Raw, now: Instant) -> Step[Deal]:
        seat = deal.turn
        assert seat is not None
        card = msgspec.json.decode(answer, type=str)
        try:
            return play.play_card(deal, seat, card, self._rules, now)
        except Refused as refusal:
            # The card stays out of the message, which an operator reads while the deal is live.
            raise ValueError(f"the bot's card was refused: {refusal.reason}") from None


def _why_not_to_move(deal: Deal, seat: int) -> str | None:
    if deal.turn != seat:
        return "NOT_YOUR_TURN"
    return "MOVE_TIMED_OUT" if deal.deadline is None else None


def _bot_job_key(deal: Deal) -> str | None:
    return f"move:{deal.move}" if deal.deadline is None and not deal.over else None


def _trump_card(deal: Deal, seat: int) -> str | None:
    return deal.trump_card if seat == deal.first_leader else None


def _carried_dealer(setup: Setup) -> int | None:
    if not setup.carry:
        return None
    try:
        dealer = msgspec.json.decode(setup.carry, type=play.Carry).dealer
    except msgspec.DecodeError as error:
        raise Invalid("INVALID_CARRY", detail=str(error)) from None
    if not 0 <= dealer < len(setup.seats):
        raise Invalid("INVALID_CARRY", detail=f"there is no seat {dealer}")
    return dealer


FILYA = GameType(
    name="filya",
    make=Filya,
    built_in_ruleset=files("kermesse_cards.filya") / "ruleset.toml",
    ruleset=Ruleset,
    state=Deal,
    command=Command,
    view=View,
    record=messages.Record,
)

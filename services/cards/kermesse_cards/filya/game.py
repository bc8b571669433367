"""Filya as the match runtime sees it."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from kermesse_cards.filya import records
from kermesse_cards.filya.bots.situation import situation_of
from kermesse_cards.filya.commands import CallOut, Command, Play, Resume
from kermesse_cards.filya.records import Dealt, HandDealt
from kermesse_cards.filya.rules import calls, clocks, ending, play
from kermesse_cards.filya.rules.cards import DECK
from kermesse_cards.filya.rules.deal import Deal, shuffle_and_deal
from kermesse_cards.filya.rules.modes import FORMATS, mode_of
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_cards.filya.rules.tricks import legal_cards
from kermesse_cards.filya.tasks import QUEUE, task_for
from kermesse_cards.filya.views import Call, Player, View
from kermesse_core.errors import Forbidden, Invalid, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import (
    Actor,
    Audience,
    Away,
    Back,
    Close,
    Cue,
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
        self._modes = tuple(mode_of(name, rules) for name in FORMATS)
        self._last_shown: tuple[Deal, View] | None = None

    def modes(self) -> Sequence[Mode]:
        return self._modes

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
        if isinstance(command, CallOut):
            return self._call_out(state, seat, command, now)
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
        pro = state.format.pro
        own: list[Command] = []
        if play.on_autopilot(chair, self._clock):
            own = [_RESUME]
        elif not _why_not_to_move(state, seat):
            cards = chair.hand if pro else legal_cards(chair.hand, state.trick, state.trump)
            own = [_PLAYS[card] for card in cards]
        if pro:
            others = range(len(state.chairs))
            own += [CallOut(other) for other in others if not calls.why_not(state, seat, other)]
        return own

    def notify(self, state: Deal, notice: Notice, now: Instant) -> Step[Deal]:
        match notice:
            case Joined():
                raise Refused("TABLE_FULL")
            case _ if state.over:
                return Step(state)
            case JobDone(key=key, result=answer) if key == _bot_job_key(state):
                return self._play_for_bot(state, answer, now)
            case Expired():
                return clocks.expire(state, self._rules, now)
            case Outage():
                return play.restart_clock(calls.reopen(state, self._rules, now), self._clock, now)
            case Away(seat=seat) if state.chairs[seat].account_id:
                return play.go_away(state, seat)
            case Back(seat=seat):
                return play.come_back(state, seat, self._clock, now)
            case Close(reason=reason):
                return ending.void(state, reason)
        return Step(state)

    def deadline(self, state: Deal) -> Instant | None:
        return clocks.deadline(state)

    def jobs(self, state: Deal) -> Sequence[Job]:
        key = _bot_job_key(state)
        if key is None:
            return ()
        situation = situation_of(state, self._rules)
        return (Job(key, QUEUE, task_for(situation.bot).name, situation, situation.seat),)

    def view(self, state: Deal, actor: Actor) -> View:
        # Each step is shown to every seat in a row, so what they all see is built once.
        if self._last_shown is None or self._last_shown[0] is not state:
            self._last_shown = state, self._public_view(state)
        public, seat = self._last_shown[1], actor.seat
        if seat is None:
            return public
        chair = state.chairs[seat]
        played = state.gone + state.trick if chair.vip else None
        trump_card = _trump_card(state, seat)
        return replace(public, seat=seat, hand=chair.hand, trump_card=trump_card, played=played)

    def may_replay(self, state: Deal, actor: Actor, now: Instant) -> bool:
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
            played=None,
            call_outs=calls.shown(state, self._rules),
            result=state.result,
        )

    def _check_seats(self, setup: Setup) -> None:
        table = FORMATS.get(setup.mode)
        if table is None:
            raise Invalid("UNKNOWN_MODE", modes=list(FORMATS))
        mode = mode_of(setup.mode, self._rules)
        bots = [seat.is_bot for seat in setup.seats]
        if table.tournament:
            fits = len(bots) == table.seats and not all(bots)
        else:
            fits = bots == [False] * mode.players + [True] * mode.bots
        if not fits:
            raise Invalid("WRONG_PLAYERS", players=mode.players, bots=mode.bots)

    def _call_out(self, deal: Deal, seat: int, command: CallOut, now: Instant) -> Step[Deal]:
        if command.false_calls not in (None, deal.false_calls_by(seat)):
            raise Refused("STALE_CALL")
        return calls.call_out(deal, Call(seat, command.seat), self._rules, now)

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
    return f"move:{deal.move}" if deal.deadline is None and deal.turn is not None else None


def _trump_card(deal: Deal, seat: int) -> str | None:
    return deal.trump_card if seat == deal.first_leader else None


def _carried_dealer(setup: Setup) -> int | None:
    if not setup.carry:
        return None
    try:
        dealer = msgspec.json.decode(setup.carry, type=ending.Carry).dealer
    except msgspec.DecodeError as error:
        raise Invalid("INVALID_CARRY", detail=str(error)) from None
    if not 0 <= dealer < len(setup.seats):
        raise Invalid("INVALID_CARRY", detail=f"there is no seat {dealer}")
    return dealer


def _cue(deal: Deal, actor: Actor) -> Cue:
    """A call-out is open to him at any time, and is no turn."""
    his_turn = actor.seat is not None and not _why_not_to_move(deal, actor.seat)
    return Cue(his_turn, deal.deadline if his_turn else None)


FILYA = GameType(
    name="filya",
    make=Filya,
    cue=_cue,
    built_in_ruleset=files("kermesse_cards.filya") / "ruleset.toml",
    ruleset=Ruleset,
    state=Deal,
    command=Command,
    view=View,
    record=records.Record,
)

"""A run: one player against recorded armies, in any mode but the lounge."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kermesse_battle.ardoise import commands
from kermesse_battle.ardoise.commands import Command, HostCommand
from kermesse_battle.ardoise.rules import focus, rounds
from kermesse_battle.ardoise.rules.house import House
from kermesse_battle.ardoise.rules.player import Ending, Player, Rival
from kermesse_battle.ardoise.rules.reports import Fight, Forecast
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import Order, Slate
from kermesse_core.errors import Forbidden, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Outage

RunMode = Literal["ranked", "free", "daily", "duel", "tutorial", "trial"]
TIMED: tuple[RunMode, ...] = ("ranked", "daily", "duel")
# Matchmaking looks for each round's ghost.
SEARCHED: tuple[RunMode, ...] = ("ranked", "free", "daily")
SERVED_AS_GHOSTS: tuple[RunMode, ...] = (*SEARCHED, "duel")


class Ghost(Struct, frozen=True):
    """As the contract's `Ghost`."""

    ghost_id: int
    round: int
    slate: Slate
    name: str
    wins: int
    losses: int
    rating: int

    def rival(self) -> Rival:
        return Rival(
            "player", self.slate, self.name, self.wins, self.losses, self.rating, self.ghost_id
        )


class RunTerms(Struct, frozen=True):
    """As the contract's `RunTerms`."""

    offer_seed: str = ""
    sums_seed: str = ""
    closes_at: Instant = 0
    day: str = ""
    duel_id: str = ""
    ghosts: tuple[Ghost, ...] = ()


class Run(Struct, frozen=True, tag="run"):
    match_id: str
    mode: RunMode
    terms: RunTerms
    player: Player
    expires_at: Instant
    house: House | None = None
    met: tuple[int, ...] = ()
    face_off_ends: Instant | None = None
    # The order that the tutorial is working out, and its latest answer.
    foreseeing: Order | None = None
    forecast: Forecast | None = None
    # It ends so as soon as the combat in hand is over.
    stopping: Ending | None = None
    ending: Ending | None = None


def begin(
    match_id: str,
    mode: RunMode,
    account_id: str,
    terms: RunTerms,
    seed: bytes,
    rules: Ruleset,
    now: Instant,
) -> Run:
    sums, offers = (bytes.fromhex(each) or seed for each in (terms.sums_seed, terms.offer_seed))
    player = Player(account_id, sums, offers).in_next_round()
    return Run(match_id, mode, terms, player, now + rules.run.idle_ms)


def last_round(run: Run, rules: Ruleset) -> int:
    return len(rules.tutorial.ghosts) if run.mode == "tutorial" else rules.run.rounds


def apply(run: Run, command: Command, rules: Ruleset, now: Instant) -> Run:
    if isinstance(command, HostCommand):
        raise Forbidden("HOST_ONLY")
    if isinstance(command, commands.Abandon):
        # Or a ranked player would walk away from each opponent that he cannot beat.
        return _stop(run, "abandoned", rules, now, fights_on=run.mode == "ranked")
    if isinstance(command, commands.Foresee) and run.mode != "tutorial":
        raise Refused("TUTORIAL_ONLY")
    player = rounds.play(run.player, command, rules, now)
    if isinstance(command, commands.Foresee):
        run = replace(run, foreseeing=rounds.read_order(command.order), forecast=None)
    if isinstance(command, commands.Continue):
        player = player.in_next_round()
        if run.mode != "tutorial":
            player = focus.serve(player, rules, now)
    return _go_on(replace(run, player=player, expires_at=now + rules.run.idle_ms), rules, now)


def deadline(run: Run) -> Instant | None:
    if run.ending or run.stopping:
        return None
    clocks = (run.player.deadline, run.face_off_ends, run.terms.closes_at)
    return min([run.expires_at, *filter(None, clocks)])


def expire(run: Run, rules: Ruleset, now: Instant) -> Run:
    due, player = deadline(run), run.player
    if due == run.terms.closes_at:
        daily = run.mode == "daily"
        return _stop(run, "midnight" if daily else "deadline", rules, now, fights_on=daily)
    if due == run.expires_at:
        return _stop(run, "expired", rules, now, fights_on=False)
    player = focus.run_out(player, rules, now) if player.question else rounds.fight(player)
    return _go_on(replace(run, player=player), rules, now)


def after_outage(run: Run, outage: Outage, rules: Ruleset) -> Run:
    """Only midnight stays where it is."""
    if run.mode == "duel":
        closes_at = rounds.put_off(run.terms.closes_at, outage, rules)
        run = replace(run, terms=replace(run.terms, closes_at=closes_at))
    return replace(
        run,
        player=rounds.after_outage(run.player, outage, rules),
        expires_at=rounds.put_off(run.expires_at, outage, rules),
        face_off_ends=run.face_off_ends and rounds.put_off(run.face_off_ends, outage, rules),
    )


def take_house(run: Run, house: House, rules: Ruleset, now: Instant) -> Run:
    return _go_on(replace(run, house=house), rules, now)


def take_ghost(run: Run, ghost: Ghost | None, rules: Ruleset, now: Instant) -> Run:
    assert run.house
    rival = ghost.rival() if ghost else run.house[run.player.round - 1].rival(rules)
    return _go_on(_face(run, rival, rules, now), rules, now)


def take_fight(run: Run, told: Fight, rules: Ruleset) -> Run:
    player = rounds.fought(run.player, told)
    run = replace(run, player=player)
    if run.mode != "tutorial" and player.wins >= rules.run.wins:
        earned: Ending | None = "won"
    elif run.mode != "tutorial" and player.losses >= rules.run.losses:
        earned = "lost"
    else:
        earned = "closed" if player.round >= last_round(run, rules) else None
    ending = "abandoned" if run.stopping == "abandoned" else earned or run.stopping
    return end(run, ending) if ending else run


def end(run: Run, ending: Ending) -> Run:
    player = replace(run.player, phase="over", question=None, offers=(), flash=None, taken=())
    return replace(run, player=player, ending=ending, face_off_ends=None, foreseeing=None)


def _stop(run: Run, ending: Ending, rules: Ruleset, now: Instant, *, fights_on: bool) -> Run:
    """`fights_on` has an opponent who is drawn, or being drawn, met in the recorded order."""
    phase = run.player.phase
    if phase == "fighting" or (fights_on and phase in ("seeking", "face_off")):
        return _go_on(replace(run, stopping=ending), rules, now)
    return end(run, ending)


def _go_on(run: Run, rules: Ruleset, now: Instant) -> Run:
    """Takes the steps that wait for nobody."""
    round = run.player.round
    if run.player.phase == "seeking" and run.mode == "tutorial":
        run = _face(run, Rival("tutorial", rules.tutorial.ghost(round)), rules, now)
    elif run.player.phase == "seeking" and run.house and run.mode not in SEARCHED:
        drawn = [ghost.rival() for ghost in run.terms.ghosts if ghost.round == round]
        run = _face(run, drawn[0] if drawn else run.house[round - 1].rival(rules), rules, now)
    if run.player.phase == "face_off" and run.stopping:
        run = replace(run, player=rounds.fight(run.player))
    if run.player.phase == "face_off":
        return run
    return replace(run, face_off_ends=None, foreseeing=None, forecast=None)


def _face(run: Run, rival: Rival, rules: Ruleset, now: Instant) -> Run:
    return replace(
        run,
        player=rounds.face(run.player, rival),
        met=(*run.met, rival.ghost_id) if rival.ghost_id else run.met,
        face_off_ends=now + rules.run.face_off_ms if run.mode in TIMED else None,
    )

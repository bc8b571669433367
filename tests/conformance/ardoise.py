from msgspec.structs import replace

from kermesse_battle.ardoise import commands
from kermesse_battle.ardoise.game import ARDOISE
from kermesse_battle.ardoise.rules.house import HouseGhost
from kermesse_battle.ardoise.rules.lounge import Lounge
from kermesse_battle.ardoise.rules.slates import ORDERS, UNITS
from kermesse_core.conformance.play import START
from kermesse_core.conformance.subject import Subject
from kermesse_core.instants import DAY
from tests.battle.ardoise.table import ghost, random_slate, setup_of, tasks_with


def any_command(state, chance):
    def number():
        return chance.randint(-1, 9)

    players = [c.player for c in state.chairs] if isinstance(state, Lounge) else [state.player]
    turn = chance.choice([None, chance.choice(players).turn, number()])
    order = chance.choice([tuple(slot + 1 for slot in chance.choice(ORDERS)), (number(),) * 8])
    usual = [
        commands.Answer(chance.randint(0, 17), turn or 0),
        commands.Buy(number(), chance.choice([None, number()]), turn=turn),
        commands.Move(number(), number(), turn=turn),
        *(kind(number(), turn=turn) for kind in (commands.Sell, commands.Train)),
        *(kind(order, turn=turn) for kind in (commands.GiveOrder, commands.Foresee)),
        *(kind(turn=turn) for kind in (commands.StartFocus, commands.NextQuestion)),
        *(kind(turn=turn) for kind in (commands.Reroll, commands.CloseShop, commands.Continue)),
        commands.StartLounge(),
        commands.NextRound(number()),
        commands.SetDoor(chance.random() < 0.5),
    ]
    endings = [commands.Abandon(), commands.Remove(number()), commands.CloseLounge()]
    return chance.choice(endings if chance.random() < 0.03 else usual)


def unseeded(player, chance):
    """The coming questions and offers, and the open question's answer."""
    question = player.question
    if question:
        question = replace(question, sum=replace(question.sum, answer=chance.randint(1, 16)))
    seeds = {"sums_seed": chance.randbytes(8), "offer_seed": chance.randbytes(8)}
    return replace(player, question=question, **seeds)


def of_another(player, chance):
    player = unseeded(player, chance)
    if player.phase != "shop" or player.question:
        return player
    offers = tuple(chance.sample(UNITS, 5))
    return replace(player, gold=chance.randrange(9), offers=offers, slate=random_slate(chance, 0.5))


def redraw(state, actor, chance):
    house = state.house and tuple(HouseGhost(random_slate(chance, 0.3), 0) for _ in state.house)
    if isinstance(state, Lounge):
        chairs = [
            replace(c, player=(unseeded if seat == actor.seat else of_another)(c.player, chance))
            for seat, c in enumerate(state.chairs)
        ]
        return replace(state, chairs=tuple(chairs), seed=chance.randbytes(8), house=house)
    ghosts = tuple(replace(g, slate=random_slate(chance, 0.3)) for g in state.terms.ghosts)
    terms = replace(state.terms, ghosts=ghosts, offer_seed="ab", sums_seed="cd")
    return replace(state, player=unseeded(state.player, chance), house=house, terms=terms)


def closes_a_question(state, step):
    return any(record.only.seats for record in step.records)


def find_ghost(call):
    """An empty slate, which random play can beat; a real one; or none, for the house's."""
    return [None, *(ghost(call.round, units, "Somebody") for units in ("", "pair zero"))][
        call.round % 3
    ]


def subject_of(*setups, matches_per_setup=1):
    return Subject(
        ARDOISE,
        tasks_with(find_ghost),
        setups,
        any_command,
        redraw,
        reveals=closes_a_question,
        # Or few slates would hold anything by the end of the shop.
        weight=lambda command: 0.1 if isinstance(command, commands.Sell) else 1,
        matches_per_setup=matches_per_setup,
        max_steps=5000,
        patience_ms=50_000,
    )


RUN_SUBJECT = subject_of(
    *map(setup_of, ("ranked", "free", "tutorial", "trial")),
    setup_of("daily", offer_seed="aa", day="2027-01-15", closes_at=START + 55_000),
    setup_of("duel", sums_seed="bb", closes_at=START + DAY, ghosts=[ghost(2, "pi / plus")]),
    matches_per_setup=2,
)
LOUNGE_SUBJECT = subject_of(setup_of("lounge", 2, rounds=6), setup_of("lounge", 3, rounds=6))

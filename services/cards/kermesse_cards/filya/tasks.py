"""What the cards worker does for Filya."""

import gc
from importlib import import_module

from kermesse_cards.filya.bots.players import PLAYERS, choose_card, hard, normal
from kermesse_cards.filya.bots.situation import Situation
from kermesse_cards.filya.rules.modes import Bot
from kermesse_core.matches.game import Task, WarmUp

QUEUE = "cards-worker"


def compile_search() -> None:
    import_module("kermesse_cards.filya.bots.search")
    # Walking Numba's objects would add some 50 ms to whichever move met a full collection.
    gc.freeze()


BOT_MOVE = Task("filya.bot_move", Situation, choose_card)
SEARCHED_MOVE = Task("filya.searched_move", Situation, choose_card, WarmUp(compile_search, normal))
TASKS: tuple[Task, ...] = (BOT_MOVE, SEARCHED_MOVE)


def task_for(bot: Bot) -> Task:
    return SEARCHED_MOVE if PLAYERS[bot] is hard else BOT_MOVE

"""What the cards worker does for Filya."""

from kermesse_cards.filya.bots.player import choose_card
from kermesse_cards.filya.bots.situation import Situation
from kermesse_core.matches.game import Task

QUEUE = "cards-worker"

BOT_MOVE = Task("filya.bot_move", Situation, choose_card)
TASKS: tuple[Task, ...] = (BOT_MOVE,)

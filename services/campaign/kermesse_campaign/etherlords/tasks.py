"""What the campaign worker does."""

from kermesse_campaign.etherlords import jobs
from kermesse_campaign.etherlords.bots import general
from kermesse_core.matches.game import Task

TASKS = (Task(jobs.ORDERS, jobs.BotCall, general.give_orders),)

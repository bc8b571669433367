"""A sight changes once a turn, and every step shows it to up to seventeen people."""

from collections import OrderedDict

from kermesse_campaign.etherlords.rules import fog
from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.fog import Sight
from kermesse_campaign.etherlords.rules.names import Nation
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.state import Campaign
from kermesse_campaign.etherlords.rules.world import World

MAX_TERRITORIES = 50_000

_Parts = tuple[Chart, World, Settings]


class Sights:
    def __init__(self) -> None:
        # Each holds on to the objects that its key names, so that no other can take their ids.
        self._kept: OrderedDict[tuple[object, ...], tuple[Sight, _Parts]] = OrderedDict()
        self._size = 0

    def of(self, campaign: Campaign, nation: Nation | None) -> Sight:
        """With no nation, everything."""
        chart, world, settings = parts = campaign.chart, campaign.world, campaign.settings
        key = (nation, *map(id, parts))
        if key not in self._kept:
            if nation:
                sight = fog.of_nation(chart, world, nation, settings)
            else:
                sight = fog.lifted(chart, world, settings)
            self._kept[key] = (sight, parts)
            self._size += len(chart.numbers)
        found = self._kept[key][0]
        while self._size > MAX_TERRITORIES:
            _, (_, (oldest, _, _)) = self._kept.popitem(last=False)
            self._size -= len(oldest.numbers)
        return found

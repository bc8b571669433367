"""The settings that a new campaign starts from."""

from kermesse_campaign.etherlords.rules.generation import require_room
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_core.errors import Invalid


class Ruleset(Settings, frozen=True):
    def __post_init__(self) -> None:
        """A campaign with a map file needs no room, but one that changes nothing must start."""
        super().__post_init__()
        try:
            require_room(self)
        except Invalid as fault:
            raise ValueError("{detail} - at `$.{field}`".format(**fault.params)) from None

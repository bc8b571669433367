"""What requests name: settings, and a campaign as its caller may know it."""

from typing import cast

import msgspec

from kermesse_campaign.etherlords.game import ETHERLORDS, Etherlords
from kermesse_campaign.etherlords.rules.settings import Settings, amended
from kermesse_campaign.etherlords.rules.state import Campaign, Viewer
from kermesse_core.matches.head import Head
from kermesse_core.matches.rpcs import Matches


def settings(matches: Matches, changes: bytes) -> Settings:
    usual = cast(Etherlords, matches.catalog.current(ETHERLORDS.name).game).usual
    return amended(usual, msgspec.json.decode(changes or b"{}"))


def seen_by(head: Head, account_id: str) -> tuple[Campaign, Viewer]:
    campaign: Campaign = head.state
    return campaign, campaign.viewer(head.actor(account_id))

"""The one clock of a campaign. A pause and an outage of ours both stop it."""

from msgspec.structs import replace

from kermesse_campaign.etherlords.rules.state import Campaign, Clock
from kermesse_core.errors import Refused
from kermesse_core.instants import DAY, MINUTE, Instant

GATHERING_MS = 30 * DAY
# For the game master to confirm the standings, when duels have no deadline.
CLOSING_MS = 7 * DAY
MAX_AHEAD_DAYS = 365


def wound(now: Instant, length_ms: int) -> Clock | None:
    return Clock(now, now + length_ms) if length_ms else None


def closes_at(campaign: Campaign) -> Instant | None:
    is_running = campaign.paused_at is None
    return campaign.clock.closes_at if campaign.clock and is_running else None


def left_ms(campaign: Campaign) -> int | None:
    """On a paused clock."""
    clock, paused_at = campaign.clock, campaign.paused_at
    return clock.closes_at - max(paused_at, clock.since) if clock and paused_at else None


def deadline(campaign: Campaign) -> Instant | None:
    closing = closes_at(campaign)
    if closing is None or (campaign.clock and campaign.clock.reminded):
        return closing
    return closing - _warning_ms(campaign)


def stopped(campaign: Campaign, began: Instant, ended: Instant) -> Campaign:
    """Gives back the time that the clock ran between the two."""
    clock = campaign.clock
    if clock is None or began > clock.closes_at:
        return campaign
    lost = max(0, ended - max(began, clock.since))
    return replace(campaign, clock=replace(clock, closes_at=clock.closes_at + lost))


def extended(campaign: Campaign, minutes: int, now: Instant) -> Campaign:
    clock = campaign.clock
    if clock is None:
        raise Refused("NO_DEADLINE")
    closing = clock.closes_at + minutes * MINUTE
    if closing > now + MAX_AHEAD_DAYS * DAY:
        raise Refused("DEADLINE_TOO_FAR", days=MAX_AHEAD_DAYS)
    reminded = clock.reminded and closing - _warning_ms(campaign) <= now
    return replace(campaign, clock=Clock(clock.since, closing, reminded))


def _warning_ms(campaign: Campaign) -> int:
    settings = campaign.settings
    minutes = {"orders": settings.turn_minutes, "duels": settings.duel_minutes}
    return minutes.get(campaign.stage, 0) * MINUTE * settings.reminder_percent // 100

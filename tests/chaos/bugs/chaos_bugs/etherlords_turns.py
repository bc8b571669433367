"""Bugs in Etherlords' orders and turns."""

from chaos_bugs import bug


@bug("campaign")
def keeps_a_heros_first_action():
    from kermesse_campaign.etherlords.rules.orders import Plan

    given = Plan.given
    Plan.given = lambda plan, orders, by: plan if plan.action else given(plan, orders, by)


@bug("campaign")
def drops_orders_at_the_deadline():
    from msgspec.structs import replace

    from kermesse_campaign.etherlords.rules import turns

    close = turns.close

    def emptied(campaign, now, *told):
        return close(campaign if told else replace(campaign, plans={}), now, *told)

    turns.close = emptied


def _taking_back(amend):
    from kermesse_campaign.etherlords.rules import office

    take_back = office.take_back

    def amended(campaign, turn):
        after, told = take_back(campaign, turn)
        return amend(campaign, after), told

    office.take_back = amended


@bug("campaign")
def forgets_the_orders_of_a_turn_taken_back():
    from msgspec.structs import replace

    _taking_back(lambda _, after: replace(after, plans={}))


@bug("campaign")
def keeps_the_points_of_a_turn_taken_back():
    from msgspec.structs import replace

    def with_points(before, after):
        points = before.world.scores()
        realms = {n: replace(realm, points=points[n]) for n, realm in after.world.realms.items()}
        return replace(after, world=replace(after.world, realms=realms))

    _taking_back(with_points)


@bug("campaign")
def tells_a_turn_twice():
    from msgspec.structs import replace

    from kermesse_campaign.etherlords.rules import turns

    open_turn, repeated = turns.open_turn, set()

    def again(campaign, now):
        if campaign.rewind and campaign.id not in repeated:
            repeated.add(campaign.id)
            campaign = replace(campaign, world=campaign.rewind.world, rewind=None)
        return open_turn(campaign, now)

    turns.open_turn = again


@bug("campaign")
def closes_a_turn_at_its_reminder():
    from kermesse_campaign.etherlords.rules import turns

    expire = turns.expire
    turns.expire = lambda campaign, now: expire(campaign, campaign.clock.closes_at)


@bug("campaign")
def never_closes_at_the_deadline():
    from kermesse_campaign.etherlords.game import Etherlords

    Etherlords.deadline = lambda self, state: None


@bug("campaign")
def gives_armies_away():
    from msgspec.structs import replace

    from kermesse_campaign.etherlords.rules import marches

    equipped = marches.equipped

    def unpaid(world, plans, settings):
        heroes = equipped(world, plans, settings)
        return {name: replace(heroes[name], purse=was.purse) for name, was in world.heroes.items()}

    marches.equipped = unpaid


@bug("campaign")
def drops_the_remainder():
    from kermesse_campaign.etherlords.rules.resources import NOTHING, Resources

    split = Resources.split
    Resources.split = lambda self, ways: (split(self, ways)[0], NOTHING)


@bug("campaign")
def mails_each_report_twice():
    from kermesse_campaign.etherlords import letters

    written = letters.of
    letters.of = lambda *step: written(*step) * 2

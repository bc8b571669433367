"""Bugs in what Etherlords hides."""

from chaos_bugs import bug


@bug("campaign")
def mails_reports_to_every_player():
    from kermesse_campaign.etherlords import letters

    written = letters._letters

    def to_all(campaign, happening):
        for _, kind, params in written(campaign, happening):
            yield [member.account_id for member in campaign.members], kind, params

    letters._letters = to_all


def _viewing(amend):
    """`amend` gives the fields of a nation's view to change, from the view that sees all."""
    from msgspec.structs import replace

    from kermesse_campaign.etherlords import views

    view_of = views.of

    def amended(campaign, viewer, sights):
        view = view_of(campaign, viewer, sights)
        if not view.heroes or viewer.sees_all:
            return view
        whole = view_of(campaign, replace(viewer, sees_all=True), sights)
        return replace(view, **amend(view, whole))

    views.of = amended


@bug("campaign")
def shows_what_lies_next_door():
    from msgspec.structs import replace

    def with_natives(view, whole):
        natives = {land.number: land.native for land in whole.territories}
        return {"territories": [replace(t, native=natives[t.number]) for t in view.territories]}

    _viewing(with_natives)


@bug("campaign")
def names_every_territory():
    from kermesse_campaign.etherlords.rules.fog import Territory

    def all_heard_of(view, whole):
        known = {land.number for land in view.territories}
        rest = [Territory(t.number, 0, 0, "heard") for t in whole.territories]
        return {"territories": [*view.territories, *(t for t in rest if t.number not in known)]}

    _viewing(all_heard_of)


@bug("campaign")
def shows_enemies_on_land_that_it_only_heard_of():
    from kermesse_campaign.etherlords.rules.fog import Enemy

    def all_in_sight(view, whole):
        named = {land.number for land in view.territories}
        others = [h for h in whole.heroes if h not in view.heroes and h.territory in named]
        return {"enemies": [Enemy(h.name, h.territory, True, view.turn - 1) for h in others]}

    _viewing(all_in_sight)


@bug("campaign")
def shows_other_nations_orders():
    _viewing(lambda _, whole: {"plans": whole.plans})


@bug("campaign")
def pushes_every_report_to_all():
    from kermesse_campaign.etherlords import game

    game._audience = lambda campaign, happening: None


@bug("campaign")
def opens_the_whole_log():
    from kermesse_campaign.etherlords import chronicle

    chronicle._may_read = lambda viewer, happening: True


@bug("campaign")
def names_the_native_in_a_refusal():
    from kermesse_campaign.etherlords.rules import ordering
    from kermesse_core.errors import Problem

    checked = ordering._checked

    def helpful(campaign, allowed, given):
        try:
            return checked(campaign, allowed, given)
        except Problem as problem:
            chart = campaign.chart
            natives = dict(zip(chart.numbers, chart.natives, strict=True))
            raise given.fault(problem.reason, native=natives.get(given.order.territory)) from None

    ordering._checked = helpful


@bug("campaign")
def takes_an_attack_on_any_native():
    """And makes a rest of it. Whoever tries them all learns where the natives are."""
    from kermesse_campaign.etherlords.rules import ordering
    from kermesse_campaign.etherlords.rules.orders import Order

    checked = ordering._checked

    def by_the_map(campaign, allowed, given):
        natives = dict(zip(campaign.chart.numbers, campaign.chart.natives, strict=True))
        if given.order.verb == "hunt" and natives.get(given.order.territory):
            return Order(given.order.hero, "rest")
        return checked(campaign, allowed, given)

    ordering._checked = by_the_map

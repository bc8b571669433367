"""Real bugs, patched into the services that start with this folder on PYTHONPATH.

CHAOS_BUGS names them, with commas. Each replaces one function of the product.
"""

import asyncio
import os
import secrets
import sys

BUGS = {}


def bug(service):
    def register(patch):
        BUGS[patch.__name__] = (service, patch)

    return register


def _fresh_keys(*kinds):
    from kermesse_core.ledger import Ledger

    post = Ledger.post

    async def under_fresh_key(self, entry):
        if entry.kind in kinds:
            entry.key += secrets.token_hex(4)
        return await post(self, entry)

    Ledger.post = under_fresh_key


def _write_behind():
    from kermesse_core.matches.store import Store

    commit, writes = Store.commit, set()

    async def write_behind(self, change):
        await asyncio.sleep(0.03)
        await commit(self, change)

    async def answer_first(self, change):
        if not change.command_id:
            return await commit(self, change)
        self._remember(change.after, size=0)
        writes.add(asyncio.create_task(write_behind(self, change)))
        return True

    Store.commit = answer_first


@bug("cards")
def answers_before_the_commit():
    _write_behind()


@bug("cards")
def pays_a_reward_again_under_a_fresh_key():
    from kermesse_core.ledger import Ledger

    _fresh_keys("reward")
    post = Ledger.post

    async def hedged(self, entry):
        await post(self, entry)
        return await post(self, entry)

    Ledger.post = hedged


@bug("cards")
def settles_under_a_fresh_key():
    _fresh_keys("settlement")


@bug("social")
def welcomes_under_a_fresh_key():
    _fresh_keys("welcome")


@bug("cards")
def pays_the_next_seat():
    from msgspec.structs import replace

    from kermesse_core.matches import payments

    account = payments._account

    def off_by_one(head, line):
        if isinstance(line.party, int) and head.mode != "bot":
            line = replace(line, party=(line.party + 1) % len(head.seats))
        return account(head, line)

    payments._account = off_by_one


@bug("social")
def skips_events_that_it_did_not_hear():
    from kermesse_core.events.inbox import _Feed

    async def jump_to_the_head(self):
        from kermesse.core.v1.events_pb2 import ListEventsRequest

        page = await self._source.ListEvents(ListEventsRequest())
        await self._db.execute(
            "UPDATE positions SET position = greatest(position, %(head)s)"
            " WHERE producer = %(producer)s",
            {"head": page.head, "producer": self._producer},
        )

    _Feed._catch_up = jump_to_the_head


@bug("matchmaking")
def keeps_its_claims_after_a_match():
    from kermesse_core.events.inbox import _Feed

    async def ignore(self, tx, event):
        pass

    _Feed.handle = ignore


@bug("matchmaking")
def pays_a_duel_to_its_loser():
    from kermesse_matchmaking.ardoise import duel_ends

    duel_ends.max = min
    # Twins who play alike draw, so a draw is given to one of them too.
    decide = duel_ends.decide

    def without_draws(runs, *, is_late):
        decided = decide(runs, is_late=is_late)
        return ("record", next(iter(runs))) if decided == ("draw", "") else decided

    duel_ends.decide = without_draws


@bug("matchmaking")
def rates_no_first_round():
    from kermesse_matchmaking.ardoise import ratings

    count = ratings.count_combat

    async def skipping(tx, played, scoring):
        if played.round > 1:
            await count(tx, played, scoring)

    ratings.count_combat = skipping


@bug("battle")
def shows_the_opponent_in_the_shop():
    from msgspec.structs import replace

    from kermesse_battle.ardoise import views

    of_run = views.of_run

    def early(state, rules):
        if state.house and state.player.phase == "shop":
            rival = state.house[state.player.round - 1].rival(rules)
            state = replace(state, player=replace(state.player, rival=rival))
        return of_run(state, rules)

    views.of_run = early


@bug("battle")
def plays_no_saved_orders():
    from kermesse_battle.boufbowl.rules import match

    close = match._close

    def confirmed_only(state, rules, now):
        for number, team in enumerate(state.teams):
            if not team.confirmed:
                state = state.with_team(number, orders=())
        return close(state, rules, now)

    match._close = confirmed_only


@bug("battle")
def keeps_orders_for_the_next_turn():
    from kermesse_battle.boufbowl.rules import match

    open_stage = match._open

    def uncleared(state, stage, rules, now):
        opened = open_stage(state, stage, rules, now)
        for number, team in enumerate(state.teams):
            opened = opened.with_team(number, orders=team.orders * (state.stage == "resolving"))
        return opened

    match._open = uncleared


@bug("battle")
def takes_late_orders():
    from kermesse_battle.boufbowl.rules import match

    require_open = match._require_open
    match._require_open = lambda state, stage, turn: require_open(state, stage, state.turn)


@bug("battle")
def resolves_a_turn_twice():
    from kermesse_battle.boufbowl.rules import match

    after_turn = match.after_turn

    def left_resolving(state, turn, rules, now):
        if turn.number == 1 and state.teams[0].saves:
            return state.with_team(0, saves=0)
        return after_turn(state, turn, rules, now)

    match.after_turn = left_resolving


@bug("battle")
def pushes_another_turn_than_it_keeps():
    from msgspec.structs import replace

    from kermesse_battle.boufbowl.records import TurnPlayed
    from kermesse_core.matches import showing

    show = showing._show

    def without_events(*arguments):
        shown = show(*arguments)
        shown.records = [
            replace(each, turn=replace(each.turn, events=())) if type(each) is TurnPlayed else each
            for each in shown.records
        ]
        return shown

    showing._show = without_events


@bug("battle")
def shows_a_coach_the_others_orders():
    from msgspec.structs import replace

    from kermesse_battle.boufbowl.game import Boufbowl

    legal = Boufbowl.legal

    def with_both_teams(self, state, actor):
        orders = tuple(order for team in state.teams for order in team.orders)
        commands = legal(self, state, actor)
        if state.stage == "orders" and len(commands) > 1:
            return replace(commands[0], players=orders), *commands[1:]
        return commands

    Boufbowl.legal = with_both_teams


@bug("battle")
def shows_spectators_the_placement():
    from msgspec.structs import replace

    from kermesse_battle.boufbowl import views

    view_of = views.of

    def already_placed(state, seat, rules):
        cells = {spot.player: spot.cell for team in state.teams for spot in team.placement}
        if seat is None and cells:
            players = tuple(replace(each, cell=cells.get(each.id)) for each in state.players)
            state = replace(state, players=players)
        return view_of(state, seat, rules)

    views.of = already_placed


@bug("simulation-worker")
def answers_no_last_turn():
    from kermesse_core.matches.worker import _Worker

    hear = _Worker.hear

    async def deaf(self, message):
        if b"turn:4" not in message:
            await hear(self, message)

    _Worker.hear = deaf


@bug("campaign")
def answers_an_order_before_the_commit():
    _write_behind()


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
def mails_reports_to_every_player():
    from kermesse_campaign.etherlords import letters

    written = letters._letters

    def to_all(campaign, happening):
        for _, kind, params in written(campaign, happening):
            yield [member.account_id for member in campaign.members], kind, params

    letters._letters = to_all


@bug("campaign")
def mails_each_report_twice():
    from kermesse_campaign.etherlords import letters

    written = letters.of
    letters.of = lambda *step: written(*step) * 2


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


@bug("cards")
def leaks_a_hand():
    from msgspec.structs import replace

    from kermesse_cards.filya.game import Filya

    view = Filya.view

    def with_the_movers_hand(self, state, actor):
        shown = view(self, state, actor)
        if actor.seat is None and state.turn is not None:
            return replace(shown, hand=state.chairs[state.turn].hand)
        return replace(shown, trump_card=state.trump_card)

    Filya.view = with_the_movers_hand


@bug("cards")
def ignores_outages():
    from kermesse_cards.filya.rules import play
    from kermesse_core.matches.game import Step

    play.restart_clock = lambda deal, clock, now: Step(deal)


@bug("cards")
def forgets_command_ids():
    from kermesse_core.matches import history

    async def no_receipt(*_):
        return None

    history.receipt = no_receipt


@bug("matchmaking")
def pays_prizes_under_fresh_keys():
    _fresh_keys("prize")


@bug("social")
def charges_under_a_fresh_key():
    _fresh_keys("purchase")


@bug("social")
def delivers_what_the_ledger_refused():
    from kermesse_social.shop import till

    charge = till._charge

    async def deliver_first(town, order):
        if refusal := await charge(town, order):
            async with town.db.transaction() as tx:
                await till._deliver(town, tx, order)
        return refusal

    till._charge = deliver_first


@bug("social")
def posts_a_repeated_letter_again():
    from kermesse_social.mail import letters

    send = letters.send

    def under_a_fresh_id(town, sender, request):
        request.id = secrets.token_hex(8)
        return send(town, sender, request)

    letters.send = under_a_fresh_id


@bug("ledger")
def writes_the_balance_before_the_posting():
    from kermesse_ledger import books

    posting = books.Posting

    def with_stale_balance(entry_id, line, account, currency, amount, balance, *rest):
        return posting(entry_id, line, account, currency, amount, balance - amount, *rest)

    books.Posting = with_stale_balance


if "kermesse_cli.stack.serve" in sys.orig_argv:
    for name in os.environ["CHAOS_BUGS"].split(","):
        service, patch = BUGS[name]
        if service == sys.orig_argv[-1]:
            patch()

"""Bugs in Boufbowl."""

from chaos_bugs import bug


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

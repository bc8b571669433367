"""Bugs in Ardoise."""

from chaos_bugs import bug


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

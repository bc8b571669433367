"""Bugs in Filya."""

from chaos_bugs import bug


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

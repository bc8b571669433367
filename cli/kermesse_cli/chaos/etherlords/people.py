"""Those who play and rule the campaigns of a run."""

from typing import Any

from kermesse_cli.chaos.etherlords.scenario import Etherlords
from kermesse_cli.chaos.evidence import Sent, Standing, State
from kermesse_cli.chaos.players import Crowd, Match, Player
from kermesse_cli.chaos.proxy import Proxy
from kermesse_cli.players import etherlords

# An order that is on its way while a turn is taken back finds no turn, or another world.
_OVERTAKEN = (
    *("STALE_TURN", "NO_ORDERS_NOW", "OUT_OF_REACH", "MOVE_IN_PLACE", "NOT_NEXT_DOOR"),
    *("NO_NATIVE_NEXT_DOOR", "NOT_NEXT_LEVEL", "CANNOT_AFFORD_ARMY"),
)
# Ends the id of an order that he cannot give.
PROBE = "-probe"
# For each order: how often he first tries one that he cannot give, and then reads the log.
_PROBES, _READS = 0.25, 0.3
# For each look that the game master takes.
_TAKES_BACK, _CORRECTS, _DRAWS = 0.08, 0.4, 0.1


class Lord(Player):
    def __init__(self, crowd: Crowd, name: str, line: Proxy, duels: str) -> None:
        super().__init__(crowd, name, line, Etherlords(), duels)
        # By campaign: the pages of its log that he was given.
        self.pages: dict[str, list[Any]] = {}

    def choose(self, state: State) -> Any:
        if state.view["stage"] == "gathering":
            return {"type": "begin"} if state.view["is_master"] else None
        return super().choose(state)

    async def _move(self, match: Match, sent: list[Sent]) -> None:
        latest = sent[-1]
        if latest.command["type"] == "orders":
            latest.passing_refusals = _OVERTAKEN if self.mode == "reported" else ()
            if self._draws.random() < _PROBES:
                sent.insert(-1, self._probe(latest, match.state.view))
                await self._send(match, sent[-2])
        await super()._move(match, sent)
        if self._draws.random() < _READS:
            pages = self.pages.setdefault(match.match_id, [])
            path = f"/v1/etherlords/campaigns/{match.match_id}/chronicle"
            after = pages[-1]["up_to"] if pages else 0
            pages.append(await self.client.request("GET", path, after=after))

    def _probe(self, real: Sent, view: Any) -> Sent:
        """An order into the fog. Its refusal must be the same, whatever lies there."""
        hero = next(each for each in view["heroes"] if real.command["text"][:3] == each["name"])
        everywhere = set(range(1, view["settings"]["width"] * view["settings"]["height"] + 1))
        far = self._draws.choice(sorted(everywhere - {hero["territory"], *hero["moves"]}))
        unseen = self._draws.choice(sorted(everywhere - set(hero["natives"])))
        order, reason = self._draws.choice(
            [(f"D T{far}", "OUT_OF_REACH"), (f"A I T{unseen}", "NO_NATIVE_NEXT_DOOR")]
        )
        probe = Sent(real.id + PROBE, real.command | {"text": f"{hero['name']} {order}"})
        probe.fair_refusals, probe.passing_refusals = (reason,), real.passing_refusals
        return probe


class Sleeper(Lord):
    async def order_and_leave(self, match_id: str) -> None:
        """For one hero alone, so the turn waits for its deadline."""
        sent = self.diary.sent[match_id] = []
        match = await self.client.watch(self._game, match_id)
        sent.append(Sent("c0", self.choose(match.state)))
        await self._send(match, sent[-1])
        match.close()


class GameMaster(Player):
    """He does not play. He takes back his very first turn, and then up to two a campaign."""

    def __init__(self, crowd: Crowd, name: str, line: Proxy) -> None:
        super().__init__(crowd, name, line, Etherlords(), "reported")

    def choose(self, state: State) -> Any:
        view, draws = state.view, self._draws
        legal: dict[str, list[Any]] = {}
        for command in state.legal:
            legal.setdefault(command["type"], []).append(command)
        if "take_back" in legal and view["stage"] != "review":
            taken = {key: _take_backs(sent) for key, sent in self.diary.sent.items()}
            if not any(taken.values()) and view["turn"] > 1:
                return legal["take_back"][-1]
            if taken[state.match_id] < 2 and draws.random() < _TAKES_BACK:
                return draws.choice(legal["take_back"])
        match view["stage"]:
            case "gathering":
                return legal["begin"][0]
            case "review" if draws.random() < _CORRECTS:
                name = draws.choice([h for person in view["people"] for h in person["heroes"]])
                hero = next(each for each in view["heroes"] if each["name"] == name)
                return etherlords.orders_for(hero, view, draws)
            case "review":
                return legal["close_turn"][0]
            case "duels" if draws.random() < _DRAWS:
                return legal["draw_duels"][0]
            case "duels":
                undecided = [duel["sides"][0] for duel in view["duels"] if not duel["winner"]]
                return draws.choice([each for each in legal["record"] if each["hero"] in undecided])
            case "closing":
                return legal["confirm"][0]
        return None

    async def _move(self, match: Match, sent: list[Sent]) -> None:
        if sent[-1].command["type"] == "take_back":
            # The players may have finished the next turn meanwhile, and with it the campaign.
            sent[-1].fair_refusals = ("CANNOT_TAKE_BACK", "MATCH_FINISHED")
        await super()._move(match, sent)

    async def standing(self) -> Standing:
        """With no seat, he has no history of matches."""
        standing = await super().standing()
        async for over in self.client.etherlords.campaigns(finished=True):
            standing.replays[over.match_id] = await self.client.replay(self._game, over.match_id)
        standing.unfinished += [each.match_id async for each in self.client.etherlords.campaigns()]
        return standing


def _take_backs(sent: list[Sent]) -> int:
    return sum(each.command["type"] == "take_back" for each in sent if each.acknowledged_at)

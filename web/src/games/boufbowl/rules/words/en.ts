import type { Ruleset } from "../../types";
import { figuresOf, n, pc, time } from "../figures";

export default {
  title: "The rules of Boufbowl",
  brief: "In short",
  contents: "Chapters",
  essentials(rules: Ruleset) {
    const f = figuresOf(rules);
    return [
      `Send ${f.five} of your club’s ${rules.team.club_size} players onto the pitch.`,
      `Each turn, give each of them ${rules.team.orders} elemental orders, in any mix. Earth wins fights. Fire dodges, intercepts and picks up. Air throws, catches and picks up. Water runs further and gets him back on his feet.`,
      "Then say where he runs or whom he pursues, and to whom he passes if he gets the ball. The other coach does the same, and neither sees the other’s orders.",
      "Both teams act at once. Carry the ball past the far goal line for a touchdown. The higher score wins.",
    ];
  },
  sources: "How sure is each rule?",
  sourcesLead:
    "Boufbowl is a game from 2012 that its fans restored from the archives. Not every formula survived, so each rule says where it comes from. The numbers are those that a match would start with now.",
  /** Each is a label and its meaning. */
  fidelities: {
    documented: ["Documented", "The archives support the idea, if not every number."],
    uncertain: ["Uncertain", "Part of the calculation had to be rebuilt."],
    restoration: ["The restoration’s", "The restorers chose it; the original may have differed."],
    ours: ["Kermesse’s", "Nothing settled it, so we did."],
  },
  chapters: {
    match: "Team and match",
    moving: "Moving",
    fights: "Fights",
    ball: "The ball",
    powers: "Classes and powers",
    absence: "Absence and tournaments",
  },
  /** Each is a title and its paragraphs. */
  rules(rules: Ruleset) {
    const { team, speed, grades, bonuses, pickup, passes, absence, tournament: cup } = rules;
    const f = figuresOf(rules);
    return {
      C01: [
        "Roles",
        `Every class is a blocker, a dodger, a runner or a thrower. A club may have ${team.club_per_role} of a role, and ${team.pitch_per_role} of them on the pitch. Whether they share a class does not matter.`,
      ],
      C02: [
        "Placement",
        `Put one player in each of your ${f.five} start zones; the rest sit on the bench. Both coaches do so in secret: at the start, after a touchdown and at half-time. You usually have ${time(f.usual.placement_ms)} for it, and ${time(f.usual.orders_ms)} for a turn’s orders.`,
      ],
      pitch: [
        "The pitch",
        `It has ${f.columns} columns of ${f.rows} hexes, and the ball starts loose in the middle. The last column at each end is the end zone. A touchdown needs a carrier on his feet inside it, since the goal line before it is not enough, and it ends the turn.`,
      ],
      turn: [
        "A turn",
        `Powers come first. Then the turn runs for up to ${rules.time.steps} steps of ${f.seconds(1)}. In each, players recover, move and fight, the ball is played, and a touchdown is checked. A draw made for that turn settles any tie between two players.`,
        `Every roll has a margin. Up to ${n(grades.normal_up_to)} it is normal, up to ${n(grades.large_up_to)} large, and above that critical. Bonus points last until they are used or the turn ends.`,
      ],
      C19: [
        "The length of a match",
        `It usually has ${f.usual.turns} turns, and the teams change ends after ${f.usual.period}. No score stops it early, and it can be drawn.`,
      ],
      C05: [
        "Substitutes",
        "At each new placement, those who were on the bench get all their HP back, and those who played keep what they have left. So a player at 0 HP must sit out until the placement after. Used power charges never come back.",
      ],
      running: [
        "Running and pursuing",
        "A runner takes a shortest path. He steps round a player in his way if that costs him nothing, and otherwise waits. A pursuer follows his target wherever it goes, until he reaches his own maximum.",
        `His speed in cells a second is ${n(speed.base)}, plus ${n(speed.per_water)} for each point of Water, plus this for each order: ${f.pace}.`,
      ],
      C06: [
        "Reach and falls",
        `Each order adds to his reference distance: ${f.reach}. He may go ${n(rules.reach.stretch)} times that far from where he started, but past the reference the risk of a fall climbs fast. Even within it there is a little; only standing still is safe. His Water and his Water orders lower it.`,
        `He rolls once for the whole move, and goes down on the first cell whose risk is above his roll. A move finished by a large or critical margin gives +${bonuses.move} to his next fight or ball test.`,
      ],
      C07: [
        "Getting up",
        `A player who is down stays down unless he has Water orders (at least ${rules.rise.water_orders}). With them he is up after ${f.seconds(rules.rise.steps)}. If he began the turn on the ground he then carries out his order; if he went down during it, he runs no further.`,
      ],
      C17: [
        "Stun",
        "A stunned player does nothing for a while, and less long the more Water he has. He then takes up his order again, so he may still be in time for a pass. What is left at the end of a turn carries into the next.",
      ],
      contact: [
        "Who fights whom",
        `Two opponents on their feet fight as soon as they are within ${rules.fight.range} of each other, once a turn. A pursuer attacks his target; otherwise the higher Earth score attacks, but never a caster. A score is the stat plus ${rules.fight.per_order} for each order of that element.`,
        "The defender dodges with his Fire score if he has a Fire order and that score is his higher one. Otherwise he answers with Earth. A roll is added to the difference, and an exact tie goes to the attacker. A carrier who loses, or falls, drops the ball beside him.",
      ],
      C08: [
        "A targeted hit",
        "A winner who was pursuing the loser strikes hardest, and is the only one who can knock his man down.",
      ],
      C09: [
        "Incidental contact and dodges",
        `Any other win does less harm and only stuns. When a dodge wins, it is the attacker who suffers. Any large or critical win gives +${bonuses.fight} to the winner’s next fight, and never more.`,
      ],
      C10: [
        "Picking up",
        `A player within ${pickup.range} of a loose ball tries for it, even in passing. Each try uses a Fire order and his Fire, or once those are gone an Air order and his Air. Every living player within ${pickup.pressure_range} of him, friend or foe, takes ${pc(pickup.per_neighbour)} off his chance.`,
      ],
      C11: [
        "Shaken hands",
        `Each fight that he has lost in this turn takes another ${pc(pickup.per_lost_fight)} off, even one that cost no HP.`,
      ],
      C12: [
        "Throw, then catch",
        "Anyone can throw, but each try at a catch uses an Air order. A failed throw comes down somewhere along its path, and one past the thrower’s range always falls short.",
        `No ball test is below ${pc(rules.ball_tests.least)} or above ${pc(rules.ball_tests.most)}. A critical failure stuns a thrower, and knocks down anyone who was reaching for the ball. It costs no HP.`,
      ],
      C13: [
        "Prepared passes",
        `You can order a pass from a player who has no ball yet: he throws when he gets it, so passes can chain. A normal, large or critical catch gives +${f.catches} to his throw. Each Air order makes the ball ${pc(rules.throw.speed_per_order)} faster.`,
      ],
      C14: ["Too late", "A pass that could not arrive by the turn’s last step is not thrown."],
      C15: [
        "Timing a throw",
        `He needs ${f.seconds(passes.preparation_steps)} to prepare, and aims where the receiver will be. While the two are closing on each other he holds the ball, as long as it can still arrive in time.`,
        "Any fight while he holds it calls the pass off, even one that he wins. A ball that has left flies on, and if he gets the ball later he prepares afresh.",
      ],
      C16: [
        "Interceptions",
        `An opponent on his feet can try when the ball passes within ${passes.corridor} of him while it is low, in the first and last 1/${passes.flight_parts} of its flight. He must stand at least ${passes.passer_clearance} from the passer. Each try uses a Fire order and his Fire; if he misses, the ball flies on.`,
      ],
      C03: [
        "Powers in a turn",
        `A team may cast ${team.powers_per_turn} a turn. If you choose one too many, it replaces the earlier one. Changes to stats, shields and extra damage last that turn; they add no orders.`,
      ],
      C04: [
        "The caster",
        "He does nothing else that turn. He needs a charge, and must be neither down, nor stunned, nor at 0 HP.",
      ],
      C18: [
        "The Écaflip’s trick",
        "He sends the opponent’s power to the wrong team: you get its gifts, and they get its curses. He cannot turn a mask or a power that affects both teams, and two Écaflips cancel out.",
      ],
      health: [
        "Health",
        "Damage takes a shield first, then temporary HP, then HP. At 0 HP a player lies where he is until the next placement, and no power reaches him. Healing stops at the maximum, and no power takes a last HP.",
      ],
      silence: [
        "When the clock runs out",
        `Orders that you gave but did not confirm are played. A player with none stands still with these: ${f.idle}. A team that was not placed stands as it did last time.`,
      ],
      C22: [
        "Losing your connection",
        `After ${time(absence.notice_ms)} of silence you count as absent, and have ${time(absence.return_ms)} to come back. The match goes on meanwhile, and a server outage does not stop that countdown.`,
        "If it runs out, or you give up, the other coach wins: by one touchdown, if he was not ahead. If he is absent too and does not return in time, the score stands.",
      ],
      C20: [
        "The weekly tournament",
        `It opens every ${f.weekday} at ${cup.opens} (${cup.zone}). After ${time(cup.qualifying_ms)} of qualifiers, the best ${cup.qualifiers} play knockout rounds of ${time(cup.round_ms)}, at ${f.knockoutStadium} and with shorter clocks. The end of a round stops its matches at their score. A tournament’s own page has the last word.`,
      ],
      C21: [
        "Points and ties",
        `A win scores ${cup.win}, a draw ${cup.draw} and a loss ${cup.loss}; only ${cup.scored_meetings} matches between the same two coaches count. Ties go to the touchdown difference, then touchdowns, then the earlier entry. A drawn knockout match goes to the better qualifier.`,
      ],
    };
  },
  damage: {
    title: "What the loser suffers",
    grades: (grades: Ruleset["grades"]) => [
      `Normal (≤ ${n(grades.normal_up_to)})`,
      `Large (≤ ${n(grades.large_up_to)})`,
      "Critical",
    ],
    contacts: { targeted: "Targeted", incident: "Incidental", dodge: "Dodge" },
    states: { stunned: "stunned", down: "down" },
  },
  vigour: (hp: number, regen: number) => `${hp} HP; regains one every ${regen} turns`,
  stadiums: {
    title: "The stadiums",
    lead: "A match is played at the home ground of its first coach, and a rematch at the other’s. Unless its card says otherwise, a stadium has these terms:",
    terms: (turns: number, period: number, charges: number) =>
      `${turns} turns, ${period} a period. Charges a player: ${charges}.`,
    clocks: (placement: string, orders: string) => `Placement ${placement}, orders ${orders}.`,
    regeneration: "Players regenerate.",
    noRegeneration: "No regeneration.",
  },
  calculators: {
    titles: {
      fall: "Work out the risk of a fall",
      stun: "Work out a stun",
      fight: "Work out a fight",
      throw: "Work out a throw",
      catch: "Work out a catch or an interception",
      pickup: "Work out a pick-up",
    },
    test: "Test",
    tests: { catch: "Catch", intercept: "Interception" },
    order: (slot: number) => `Order ${slot}`,
    dials: {
      earth: "Earth stat",
      fire: "Fire stat",
      air: "Air stat",
      water: "Water stat",
      distance: "Distance in cells",
      gap: "Lead in score",
      near: "Players beside him",
      lost: "Fights lost",
    },
    figures: {
      fall: "Risk of a fall",
      chance: "Chance",
      large: "Large win or better",
      critical: "Critical win",
      reference: "Reference distance",
      maximum: "Maximum",
      range: "Range",
      speed: "Cells a second",
      steps: "Steps",
      seconds: "Seconds",
      attempts: "Tries",
    },
    beyond: "That is past his maximum, so it cannot be ordered.",
    formulas({ fall, stun, grades, throw: pass, catch: take, intercept, pickup }: Ruleset) {
      return {
        move: `Risk = (${n(fall.base)} + ${n(fall.extension)} × stretch^${n(fall.exponent)}) ÷ (1 + ${n(fall.per_water)} × Water + ${n(fall.per_water_order)} × Water orders). The stretch runs from 0 at the reference to 1 at the maximum.`,
        stun: `Steps = ${stun.base_steps} − ${n(stun.per_water)} × Water, rounded up, and at least ${stun.least_steps}.`,
        fight: `Chance = 1 ÷ (1 + exp(−lead ÷ ${n(grades.scale)})).`,
        throw: `Chance = ${pc(pass.base)} + ${pc(pass.per_stat)} × Air + ${pc(pass.per_order)} × Air orders − ${pc(pass.per_cell)} × distance. Range = (${n(pass.range)} + ${n(pass.range_per_order)} × Air orders) × ${n(pass.range_stretch)}.`,
        catch: `Each try = ${pc(take.base)} + ${pc(take.per_stat)} × Air + ${pc(take.per_order)} × Air orders.`,
        intercept: `Each try = ${pc(intercept.base)} + ${pc(intercept.per_stat)} × Fire + ${pc(intercept.per_order)} × Fire orders.`,
        pickup: `First try = ${pc(pickup.base)} + ${pc(pickup.per_stat)} × Fire (Air, with no Fire order) + ${pc(pickup.per_order)} × Fire and Air orders − ${pc(pickup.per_neighbour)} × neighbours − ${pc(pickup.per_lost_fight)} × fights lost.`,
      };
    },
  },
};

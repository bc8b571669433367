import type { Params } from "../../../api/refused";
import { grammar } from "../../../i18n/grammar";
import type { Rank, Suit } from "../cards/deck";
import type { Causes, Ruleset } from "../types";

const { number, count, list } = grammar("en");

const SUITS = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };
const RANKS = {
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};
const tricks = (n: number) => count(n, { one: "# trick", other: "# tricks" });

export default {
  name: "Filya",
  cards: {
    suits: SUITS,
    index: { 6: "6", 7: "7", 8: "8", 9: "9", T: "10", J: "J", Q: "Q", K: "K", A: "A" },
    name: (rank: Rank, suit: Suit) => `${RANKS[rank]} of ${SUITS[suit]}`,
    mamka: "Mamka",
    mamkaName: "the mamka, queen of clubs",
    asTrump: (name: string) => `${name}, trump`,
  },
  modes: {
    bot: { name: "Against the bot", about: "No waiting and nothing to lose." },
    two: { name: "One on one", about: "A duel, with half the deck unseen." },
    three: { name: "Three players", about: "Everyone for themselves." },
    four: { name: "Four players", about: "Everyone for themselves, with every card in play." },
    pairs: { name: "Pairs", about: "Two against two. Partners add up their tricks." },
    bot_easy: { name: "Against the easy bot", about: "It looks only one trick ahead." },
    bot_hard: {
      name: "Against the strong bot",
      about: "It remembers every card and works out your hand.",
    },
    pro_two: {
      name: "Pro: one on one",
      about: "Any card may be played, and any opponent called out.",
    },
    pro_three: {
      name: "Pro: three players",
      about: "Any card may be played, and any opponent called out.",
    },
    pro_four: {
      name: "Pro: four players",
      about: "Any card may be played, and any opponent called out.",
    },
    pro_pairs: {
      name: "Pro: pairs",
      about: "Any card may be played, and any opponent called out.",
    },
    npc_sheriff: {
      name: "The sheriff’s trial",
      about: "One deal against the character of this place.",
    },
    npc_mechanic: {
      name: "The mechanic’s trial",
      about: "One deal against the character of this place.",
    },
    npc_barman: {
      name: "The barman’s trial",
      about: "One deal against the character of this place.",
    },
    npc_abbot: {
      name: "The abbot’s trial",
      about: "One deal against the character of this place.",
    },
    npc_elder: {
      name: "The cell elder’s trial",
      about: "One deal against the character of this place.",
    },
    jail_bot: {
      name: "Jail: against the bot",
      about: "No silver: only experience and achievements.",
    },
    jail_two: { name: "Jail: one on one", about: "No silver: only experience and achievements." },
    jail_three: {
      name: "Jail: three players",
      about: "No silver: only experience and achievements.",
    },
    jail_four: {
      name: "Jail: four players",
      about: "No silver: only experience and achievements.",
    },
    jail_pairs: { name: "Jail: pairs", about: "No silver: only experience and achievements." },
    tournament_single: {
      name: "Singles tournament",
      about: "Four players, each for themselves, at tournament stakes.",
    },
    tournament_pairs: { name: "Pairs tournament", about: "Two against two, at tournament stakes." },
  },
  lobby: {
    lesson: "Teaching deal",
    history: "My deals",
    place: (name: string) => `Your place in town: ${name}. Tables gather those who are here.`,
    map: "Town map",
    tournaments: "Tournaments",
    strength: "The bot’s strength",
    strengths: { bot_easy: "Easy", bot: "Normal", bot_hard: "Strong" },
    league: "Kind of table",
    leagues: { ordinary: "Ordinary tables", pro: "Pro tables" },
    proLocked: (done: number, needed: number) =>
      `Pro tables open after ${number(needed)} finished deals. You have ${number(done)}.`,
    proTerms: (c: Ruleset["call_outs"]) =>
      `Whoever is caught breaking the rules loses the entry and pays ${number(c.caught_payment)} silver to each other player. A false call-out costs ${number(c.false_call_payment)}.`,
    newHere: "New to Filya?",
    lessonPitch: "Jacks are trumps, and taking no trick wins. Learn the rest in two minutes.",
    takeLesson: "Play the teaching deal",
    playBot: "Play the bot",
    sit: "Find a table",
    invite: "Invite friends",
    free: "Free",
    entry: "Entry",
    reward: ({ silver, experience }: Ruleset["bot_reward"]) =>
      `A win or a draw earns ${number(silver)} silver and ${number(experience)} experience.`,
    fines: (s: Ruleset["silver"]) =>
      `Besides the entry, a bad deal costs a fine of up to ${number(Math.max(s.horn_fine, s.tryukha_fine, s.stinking_horn_fine, s.stinking_tryukha_fine))} silver, and ${number(s.stink_payment)} to each player who took no trick.`,
    nobody: "Nobody is waiting yet",
    waiting: (names: string[]) => `${list(names)} ${names.length === 1 ? "is" : "are"} waiting`,
    earn: "Earn silver against the bot",
    back: "Back to the tables",
  },
  waiting: {
    title: "Waiting for players",
    missing: (n: number) =>
      count(n, { one: "Waiting for one more player…", other: "Waiting for # more players…" }),
    starting: "Shuffling the cards…",
    takenAtDeal: "is taken only when the deal begins.",
    cancel: "Stop waiting",
    noSeat: "No seat this time",
    lapsed: "You were away for over a minute, so your place was given up. Nothing was charged.",
    again: "Wait again",
  },
  gathering: {
    elsewhere: (place: string) => `This table stands in another place: ${place}.`,
    pickSeat: "Pick a seat to join this table.",
    partners: "Partners sit opposite.",
    sitHere: "Sit here",
    states: { free: "free", kept: "deciding", ready: "ready", playing: "playing" },
    link: "Send this link to whoever you want at the table.",
    inPlay: "A deal is being played here.",
    watch: "Watch the deal",
    back: "Back to the table",
  },
  table: {
    bot: "Bot",
    trump: "Trump",
    trick: "The trick",
    lastTrick: "Last trick",
    hand: "Hand",
    dealer: "Dealer",
    about: (name: string) => `About ${name}`,
    profile: "Open the profile",
    playedCards: "Cards played",
    dealerShort: "D",
    pair: (pair: number) => `Pair ${pair}`,
    holds: (n: number) => count(n, { one: "# card in hand", other: "# cards in hand" }),
    tricksTaken: "Tricks:",
    tricksWord: (n: number) => count(n, { one: "trick", other: "tricks" }),
    meanings: { zero: "winning", horn: "horn", tryukha: "tryukha" },
    secondsLeft: (n: number) => count(n, { one: "# second left", other: "# seconds left" }),
    away: "away",
    botPlays: "bot is playing",
    botPlaysForYou: "A bot is playing for you.",
    imBack: "I’m back",
    watching: "You are watching",
    yourTurn: "Your turn",
    timedOut: "Time is up: a bot plays this card",
    toMove: (name: string) => `${name} to play`,
    played: (name: string, card: string) => `${name}: ${card}`,
    takes: (name: string) => `${name} takes the trick`,
    youTake: "You take the trick",
  },
  duties: {
    lead: "Lead any card",
    free: "Play any card",
    suit: (suit: Suit) => `Follow ${SUITS[suit]}`,
    trump: "Play a trump",
    mamka: "Play the mamka",
  },
  refusals: {
    NOT_YOUR_TURN: "It is not your turn.",
    CARD_NOT_IN_HAND: "That card is no longer in your hand.",
    MUST_FOLLOW_SUIT: (p: Params) =>
      `You must follow ${SUITS[p.suit as Suit]}. Jacks and the mamka do not count.`,
    MUST_PLAY_TRUMP: "A trump was led, so you must play a trump.",
    MUST_PLAY_MAMKA: "A trump was led, so you must play the mamka.",
    STALE_MOVE: "That card came too late: the deal has moved on.",
    MOVE_TIMED_OUT: "Time ran out, so a bot plays this card.",
    NOT_ON_AUTOPILOT: "You already have your seat back.",
  },
  crib: {
    title: "A reminder",
    ladder: "The trumps of this deal, strongest first:",
    counts: (c: Causes) =>
      `Taking no trick wins. Ending with ${tricks(c.horn_tricks)} is a horn and with ${tricks(c.tryukha_tricks)} a tryukha: both are fined.`,
    trumpCard: (card: string) => `Your card set the trump: ${card}.`,
  },
  standings: {
    zero: "puts the stink",
    neutral: "no fine",
    horn: "horn",
    tryukha: "tryukha",
    stinking: { horn: "stinking horn", tryukha: "stinking tryukha" },
    stinks: ["gets the stink", "double stink", "triple stink"],
  },
  result: {
    over: "The deal is over",
    zero: "No tricks: you win!",
    headlines: { win: "You win!", draw: "A draw", loss: "You lose this one" },
    verdicts: { win: "Win", draw: "Draw", loss: "Loss" },
    voided: "Deal called off",
    voidedExplained:
      "This deal was stopped before its end. It does not count, and any entry is returned.",
    tricks,
    pairTricks: (own: number, pair: number) => `${tricks(pair)} (own: ${own})`,
    net: "Silver",
    experience: "Experience",
    gained: (experience: number) => `+${number(experience)} experience`,
    notInPerson: "A bot made some of the moves.",
    noRewardUnlessInPerson: "A bot made some of the moves, so there is no reward.",
    vipTimes: (times: number) => `VIP: experience ×${times}.`,
    hadToday: "You have already had this trial’s experience today.",
    nextTomorrow: "This trial gives experience again tomorrow.",
    ifFirstToday: "Given only for the day’s first win in this trial.",
    dropped: "A bot moved during a disconnection, so the deal does not count in the tournament.",
    backToTournament: "Back to the tournament",
    nextDealer: (name: string) => `next dealer: ${name}`,
    burned: (amount: string) => `${amount} silver could not be shared, and is burned.`,
    settling: "The silver is being counted…",
    replay: "Replay",
    shuffle: "Check the shuffle",
    shuffleClaim:
      "The digest was shown from the start of the deal, and it is the SHA-256 of the seed’s bytes. That proves that the shuffle was not changed during play, and nothing more.",
    digest: "Digest of the shuffle",
    seed: "Seed",
  },
  next: {
    again: "Another deal",
    leave: "Leave the table",
    ready: (name: string) => `${name} is ready`,
    deciding: (name: string) => `${name} is deciding`,
    left: "A player has left",
  },
  replay: {
    title: "Replay",
    first: "To the start",
    previous: "Previous card",
    play: "Play",
    pause: "Pause",
    next: "Next card",
    last: "To the end",
    position: "Place in the deal",
    result: "Result",
  },
  lesson: {
    players: ["You", "Miller", "Baker", "Smith"],
    next: "Next",
    signUp: "Sign up and play",
    keepSmall:
      "That is allowed, but the ace would stay and could take the last trick. Throw the ace.",
    steps: {
      goal: {
        title: "Taking no trick wins",
        text: "Five of the nine tricks are gone, and you have taken none. Dodge the last four and everyone pays you.",
      },
      trumps: {
        title: "Jacks are trumps",
        text: "Hearts are trumps in this deal. Every jack is always a trump too, and so is the queen of clubs, the mamka.",
      },
      follow: {
        title: "Follow suit",
        text: "The Smith leads a spade, and you must follow. Your jack only looks like a spade: it is a trump. Play the seven of spades.",
      },
      six: {
        title: "The six of trumps",
        text: "A trump is led, so you must play a trump. Luckily the six of trumps beats every jack: only the mamka is higher. Play your jack.",
      },
      horn: {
        title: "The mamka, and a horn",
        text: "On a trump lead the mamka must be played, and she beats everything. Ending with exactly one trick is a horn: a fine.",
      },
      discard: {
        title: "Throw away danger",
        text: "You have no spades left, so any card will do. This is the moment to get rid of your ace.",
      },
      tryukha: {
        title: "A tryukha",
        text: "The Baker now has exactly three tricks: a tryukha, which is fined too. Only one and three are.",
      },
      last: {
        title: "The last trick",
        text: "Your ace would have taken this one. Slip the seven under.",
      },
      won: {
        title: "No tricks: you win!",
        text: "You put a stink on the table. Everyone pays you, and the horn and the tryukha pay their fines as well.",
      },
    },
  },
};

import { grammar } from "../../../../i18n/grammar";
import type { Ruleset } from "../../types";

const { number } = grammar("en");

export default {
  challenge: "Take the trial",
  beaten: "beaten",
  terms: ({ experience, silver }: Ruleset["trial_reward"]) =>
    `Free. Win, making all nine moves yourself, for an achievement and, once a day, ${number(experience)} experience${silver ? ` and ${number(silver)} silver` : ""}.`,
  hadToday: "You have had today’s.",
  cast: {
    sheriff: {
      name: "Zakhar",
      title: "The sheriff",
      style: "Leads his strongest cards and grabs tricks. He likes to leave you exactly one.",
      greeting: "Hands on the table. Where I can see the cards.",
      during: [
        "That trick is confiscated.",
        "Anything you lead may be used against you.",
        "I have a horn here in just your size.",
      ],
      win: "Case closed. Move along.",
      draw: "A draw. I’ll be watching you.",
      loss: "Free to go. For now.",
    },
    mechanic: {
      name: "Kuzma",
      title: "The mechanic",
      style: "Counts every card and works out what you hold. The hardest trial in town.",
      greeting: "Thirty-six moving parts. Let’s see what rattles.",
      during: [
        "I can hear what your hand is missing.",
        "A quarter turn more…",
        "All within tolerance.",
      ],
      win: "Runs like clockwork.",
      draw: "A draw: perfectly balanced.",
      loss: "Odd. I have a part left over.",
    },
    barman: {
      name: "Yasha",
      title: "The barman",
      style:
        "Throws down whatever comes to hand, and only starts counting for the last four tricks.",
      greeting: "Pull up a stool! The first deal is on the house.",
      during: [
        "What were trumps again? Never mind!",
        "Right. Time to add up the bill.",
        "Last orders, my friend.",
      ],
      win: "And I wasn’t even looking!",
      draw: "A draw! We’ll split the bill.",
      loss: "Your health! Same again?",
    },
    abbot: {
      name: "Father Pimen",
      title: "The abbot",
      style: "Renounces every trick he can, whatever it costs him. Make him take just one.",
      greeting: "Blessed is he who takes nothing. Sit, my child.",
      during: [
        "Take, take. I have no need.",
        "High cards are a heavy burden.",
        "Lead me not into a trick.",
      ],
      win: "The meek inherit the pool.",
      draw: "Peace be with us both.",
      loss: "A lesson in humility. I thank you.",
    },
    elder: {
      name: "Old Mikhei",
      title: "The cell elder",
      style: "Sits on his trumps until the end, and steers you towards a tryukha.",
      greeting: "Sit. Neither of us is going anywhere.",
      during: [
        "No hurry. Time is what we have.",
        "Now let’s see what was under the mattress.",
        "Three is a good stretch. It would suit you.",
      ],
      win: "You’ll learn. You have the time.",
      draw: "A draw. Each to his own bunk.",
      loss: "Respect. The bunk by the window is yours.",
    },
  },
};

import type { Params } from "../../api/refused";
import { grammar } from "../../i18n/grammar";

const { count } = grammar("en");

export default {
  title: "My account",
  credentials: "Signing in",
  data: "Your data",
  confirm: "Confirm",
  save: "Save as a file",
  currentPassword: "Your password",
  newPassword: "New password",
  name: {
    change: "Change the name",
    next: "New name",
    about: "You keep your friends, your marriage and your money. Anyone may take your old name.",
  },
  password: {
    change: "Change the password",
    about: "Changing it signs your other devices out.",
    changed: "It is changed, and your other devices are signed out.",
  },
  codes: {
    title: "Recovery codes",
    make: "Make new codes",
    none: "You have none. They are the only way back in if you forget your password.",
    left: (n: number) =>
      count(n, { one: "You have # code left.", other: "You have # codes left." }),
    about: "Each code sets a new password, once. New codes replace any that you had.",
    keep: "Keep these somewhere safe. They will not be shown again.",
  },
  recover: {
    title: "Forgotten password",
    lead: "Give one of the recovery codes that you made on your account’s page.",
    code: "Recovery code",
    submit: "Set the new password",
    done: "Your new password is set, and every device is signed out.",
  },
  sessions: {
    title: "Where you are signed in",
    unnamed: "An unnamed device",
    current: "This device",
    times: (started: string, used: string) => `Since ${started} · last used on ${used}`,
    end: "End this session",
  },
  bots: {
    title: "Your bots",
    about: (max: number) =>
      `A bot is an account for a program of yours, which plays through the API. Other players see that it is a bot, and it starts with no silver. You can have ${max}.`,
    create: "Make a bot",
    name: "The bot’s name",
    keyOf: (name: string) => `The key of ${name}`,
    keep: "Give this key to your program as its token. It will not be shown again.",
    hasKey: "It has a key.",
    noKey: "It has no key, and cannot play.",
    replace: "New key",
    revoke: "Revoke the key",
    oldKeyStops: "A program that uses the present key will be signed out.",
    remove: "Delete the bot",
    removal: "The bot will be gone for good, with its money and its level.",
  },
  sanctions: {
    title: "Sanctions and appeals",
    about: "What moderators have decided about you, and why.",
    open: "See them",
  },
  export: {
    title: "Export",
    about: "Your profile, messages, letters, purchases, money and deals, in one JSON file.",
    busy: "Gathering your data…",
    submit: "Download my data",
  },
  deletion: {
    title: "Deletion",
    about: "Leave the fair for good.",
    open: "Delete my account",
    lost: "You will lose your name, money, level, belongings, messages and bots, and your marriage will end. This cannot be undone.",
    kept: "The account books, the replays of your deals and the moderators’ records are kept.",
    submit: "Delete for good",
  },
  refusals: {
    WRONG_PASSWORD: "That is not your password.",
    WRONG_NAME_OR_CODE: "The name or the code is wrong, or the code has been used.",
    TOO_MANY_BOTS: (p: Params) => `You can have ${p.max} bots at most.`,
    BOTS_USED_UP: (p: Params) => `You have made ${p.max} bots in all, which is the limit.`,
    UNDER_SANCTION: "This must wait until the sanction is over.",
    NOT_FOR_BOTS: "This is not open to a bot account.",
    BOT_NOT_FOUND: "This bot is no longer there.",
  },
};

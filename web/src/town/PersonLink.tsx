import type { ComponentChildren } from "preact";
import { Avatar } from "../ui/Avatar";
import type { Person } from "./types";
import { nameOf, townWords } from "./words";

export const profileAddress = (person: { account_id: string }) => `/players/${person.account_id}`;

export const messagesAddress = (person: { account_id: string }) =>
  `/town/messages/${person.account_id}`;

export function Face({ person }: { person: Person }) {
  return <Avatar name={person.name} outfit={person.outfit} bot={person.automated} />;
}

export function Marks({ person }: { person: Pick<Person, "vip" | "automated"> }) {
  return (
    <>
      {person.vip && <span class="tag good">VIP</span>}
      {person.automated && <span class="tag">{townWords().bot}</span>}
    </>
  );
}

interface Props {
  person: Person | null;
  /** A line under the name. */
  note?: ComponentChildren;
  href?: string;
}

/** A player's face and name, leading to his profile. */
export function PersonLink({ person, note, href }: Props) {
  if (!person?.name) return <span class="person soft">{nameOf(person)}</span>;
  return (
    <a class="person" href={href ?? profileAddress(person)}>
      <Face person={person} />
      <span>
        <strong>{person.name}</strong> <Marks person={person} />
        {note && <span class="small soft">{note}</span>}
      </span>
    </a>
  );
}

import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { useResource } from "../api/resource";
import type { Schemas } from "../api/types";
import { useAction } from "../api/useAction";
import { FindPlayer } from "../town/FindPlayer";
import { PersonLink } from "../town/PersonLink";
import type { Person } from "../town/types";
import { Await, Problem } from "../ui/states";
import { Console } from "./Console";
import { ROLES, type Role, recordAddress } from "./desks";
import { staffWords } from "./words";

export default function MembersPage() {
  return (
    <Console title={staffWords().desks.members}>
      <Members />
    </Console>
  );
}

function Members() {
  const t = staffWords();
  const staff = useResource("", () => answer(api.GET("/v1/staff/members")));
  const [sought, setSought] = useState<Person | null>(null);

  /** The player who was looked up stays on top, with or without a role. */
  function listed(members: Schemas["Member"][]): Schemas["Member"][] {
    if (!sought) return members;
    const his = members.find(({ person }) => person?.account_id === sought.account_id);
    const first = his ?? { person: sought, roles: [], enrolled: false };
    return [first, ...members.filter((member) => member !== his)];
  }

  return (
    <>
      <section class="sheet stack">
        <p class="small soft">{t.members.about}</p>
        <FindPlayer submit={t.find} found={setSought} />
      </section>
      <section class="sheet">
        <Await of={staff}>
          {({ members }) => (
            <ul class="lines bare-list">
              {listed(members).map((member) => (
                <Member key={member.person?.account_id} member={member} changed={staff.refresh} />
              ))}
            </ul>
          )}
        </Await>
      </section>
    </>
  );
}

function Member({ member, changed }: { member: Schemas["Member"]; changed(): Promise<void> }) {
  const t = staffWords();
  const { person, roles, enrolled } = member;
  const { error, run } = useAction();

  async function toggle(role: Role) {
    const route = "/v1/staff/members/{account_id}/roles/{role}";
    const params = { path: { account_id: person?.account_id ?? "", role } };
    await answer(roles.includes(role) ? api.DELETE(route, { params }) : api.PUT(route, { params }));
    await changed();
  }

  return (
    <li class="case">
      <div class="row">
        <PersonLink
          person={person}
          href={recordAddress(person)}
          note={roles.length > 0 && (enrolled ? t.members.enrolled : t.members.notEnrolled)}
        />
        {roles.includes("admin") && <span class="tag good">{t.roles.admin}</span>}
      </div>
      {!roles.includes("admin") && (
        <div class="row member-roles">
          {ROLES.map((role) => (
            <label key={role} class="tick">
              <input
                type="checkbox"
                checked={roles.includes(role)}
                onClick={(event) => {
                  event.preventDefault();
                  void run(() => toggle(role));
                }}
              />
              {t.roles[role]}
            </label>
          ))}
        </div>
      )}
      <Problem error={error} />
    </li>
  );
}

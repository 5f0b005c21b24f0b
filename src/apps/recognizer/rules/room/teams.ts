// Who is in which team. A team is a number from 0, which is also its look.
import { least, range } from '#lib/list.ts';
import { seeded, shuffled } from '#lib/random.ts';
import { memberOf, playersOf, withMember, type Room } from './state.ts';

/** The team for somebody who comes to play. Nothing in a room without teams. */
export const smallestTeam = (room: Room): number | undefined =>
  least(range(room.teamCount), (team) => room.members.filter((one) => one.team === team).length);

/** Deals the players into so many teams by lot. A count of 0 ends the teams. */
export function withTeamsDrawn(room: Room, teamCount: number, seed: number): Room {
  // Those who are away come last, so that the teams are even without them too.
  const order = shuffled(playersOf(room), seeded(seed)).sort(
    (a, b) => Number(a.isAway) - Number(b.isAway),
  );
  const members = room.members.map((member) => ({
    ...member,
    team: teamCount > 0 && !member.isDisplay ? order.indexOf(member) % teamCount : undefined,
  }));
  return { ...room, teamCount, members, hasTeamsByHand: false };
}

export function withMemberIn(room: Room, id: number, team: number): Room {
  const member = memberOf(room, id);
  if (!member || member.isDisplay || member.team === team || team >= room.teamCount) return room;
  return { ...withMember(room, id, { team }), hasTeamsByHand: true };
}

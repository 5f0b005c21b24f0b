// What a device knows of its room, from what the room has told it.
import { placed } from './places.ts';
import type { FromRoom, Lane, MemberView, Setup, View } from './protocol.ts';

export interface Picture {
  /** The device's own member. */
  id: number;
  setup: Setup;
  view: View;
}

export function follow(picture: Picture | undefined, message: FromRoom): Picture | undefined {
  if (message.type === 'welcome')
    return { id: message.id, setup: message.setup, view: message.view };
  if (!picture) return undefined;
  if (message.type === 'setup') return { ...picture, setup: message.setup };
  if (message.type === 'view') return { ...picture, view: message.view };
  const { game } = picture.view;
  if (message.type !== 'progress' || !game) return picture;
  const lanes = game.lanes.map((lane) => (lane.id === message.lane.id ? message.lane : lane));
  return { ...picture, view: { ...picture.view, game: { ...game, lanes } } };
}

export const isHost = ({ id, view }: Picture): boolean => id === view.hostId;

export const memberIn = ({ view }: Picture, id?: number): MemberView | undefined =>
  view.members.find((member) => member.id === id);

/** Nothing for a display or a latecomer. */
export const ownLane = ({ id, view }: Picture): Lane | undefined =>
  view.game?.lanes.find((lane) => lane.id === id);

export type Runner = MemberView & Lane & { place: number };

/** The players of the game under way, from first to last. */
export function runnersIn(picture: Picture): Runner[] {
  return placed(picture.setup.kind, picture.view.game?.lanes ?? []).flatMap((lane) => {
    const member = memberIn(picture, lane.id);
    return member ? [{ ...member, ...lane }] : [];
  });
}

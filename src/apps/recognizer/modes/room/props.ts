import type { RoomTexts } from './messages/texts.ts';
import type { Inside, RoomStore } from './store.ts';

/** What every screen inside a room is given. */
export interface RoomProps {
  texts: RoomTexts;
  room: Inside;
  store: RoomStore;
}

// What the menu's three ways in say to somebody who comes back. None of it reads a history's old rows.
import * as z from 'zod/mini';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { dayAt } from '#lib/day.ts';
import { nameKey } from '#lib/name.ts';
import { wallNow } from '#platform/clock.ts';
import { peek } from '#platform/storage/peek.ts';
import type { Way } from '../modes/list.ts';
import { dueFor } from '../records/due.ts';
import { results } from '../records/results.ts';
import { daysFinishedBy, isBy, streakOn } from '../rules/streak.ts';

export interface Sticker {
  text: string;
  picture?: string;
  /** Nothing more is to be done there today. */
  isDone?: boolean;
}

const climb = z.object({ name: z.string(), beaten: z.number() });
const played = z.object({ day: z.string(), name: z.optional(z.string()), finished: z.boolean() });

/** Each way's sticker for a player. `rivals` has one for each level, from the lowest. */
export const STICKERS: Record<Way, (name: string, rivals: Sticker[]) => Sticker | undefined> = {
  together(name, rivals) {
    const own = peek('ladder', 'climbs', climb).find((one) => nameKey(one.name) === nameKey(name));
    return own && rivals[own.beaten];
  },
  learn(name) {
    const due = dueFor(name);
    return due > 0 ? { text: plural(t.menu.due, due) } : undefined;
  },
  today(name) {
    const [days, today] = [peek('daily', 'days', played), dayAt(wallNow())];
    const streak = streakOn(days, today, name);
    if (streak > 0)
      return { text: plural(t.menu.streak, streak), isDone: daysFinishedBy(days, name).has(today) };
    const hasSeenCards = days.some((one) => one.day === today && isBy(one, name));
    return !hasSeenCards && days.length + results.recent().length > 0
      ? { text: t.menu.newDeal }
      : undefined;
  },
};

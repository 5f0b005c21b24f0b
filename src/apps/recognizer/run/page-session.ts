import { createSession } from './session.ts';

/** The session that all the islands of a page share. */
export const session = createSession();

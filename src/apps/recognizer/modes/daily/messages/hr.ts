import type { en } from './en.ts';

export const hr: typeof en = {
  title: 'Igra dana',
  description: 'Dvadeset karata, danas istih za sve.',
  firstCounts: 'Vrijedi prvi pokušaj. Izlazak ili novi početak ga troši.',
  counted: 'Tvoje današnje vrijeme je {time}. Daljnje partije su vježba.',
  usedUp: 'Današnji je pokušaj potrošen. Partija za vježbu i dalje čuva tvoj niz.',
  unranked: 'Igra dana ne ulazi na ljestvicu.',
  wasPractice: 'Ovo je bila vježba: vrijedi samo prvi pokušaj u danu.',
  streak: { one: 'Niz: {n} dan', few: 'Niz: {n} dana', other: 'Niz: {n} dana' },
  streakDays: { one: 'dan zaredom', few: 'dana zaredom', other: 'dana zaredom' },
  streakRule: 'Svaki dan završi partiju da se niz nastavi.',
  share: 'Podijeli današnje vrijeme',
  shareOfDate: 'Podijeli vrijeme od {date}',
  dealOfDate: 'Ovo je igra dana {date}',
  shareText: 'Recognizer, igra dana {date}: {time}',
  stakes: {
    leave: 'Ako ti je ovo prvi današnji pokušaj, izlaskom ga trošiš. Sat i dalje teče.',
    restart: 'Opet dobivaš iste karte, za vježbu. Sat i dalje teče.',
  },
  resume: 'Nastavi igru dana',
};

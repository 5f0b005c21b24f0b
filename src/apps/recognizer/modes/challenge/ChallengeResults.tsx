import { createMemo, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { sum } from '../../../../lib/list.ts';
import type { ChallengeMessages } from './messages/index.ts';
import { encode } from '../../rules/code.ts';
import { decode, resultIn } from '../../rules/decode.ts';
import { useQuery } from '../../../../ui/address.ts';
import { NoResult } from '../../records/results/NoResult.tsx';
import { Report, type ReportProps } from '../../records/results/Report.tsx';
import { isSameOrder } from '../../rules/deal.ts';
import { dealOf } from '../../rules/run.ts';
import { SideBySide } from './SideBySide.tsx';

export function ChallengeResults(
  props: ReportProps & { challenge: ChallengeMessages },
): JSX.Element {
  const query = useQuery();
  const race = createMemo(() => {
    const params = query();
    const [mine, rival] = [params && resultIn(params), decode(params?.get('c') ?? null)];
    if (!mine || typeof rival === 'string') return undefined;
    if (!isSameOrder(dealOf(mine), dealOf(rival))) return undefined;
    return { mine, rival, leadMs: sum(rival.splits) - mine.elapsedMs };
  });
  const verdict = (leadMs: number): string =>
    leadMs === 0 ? props.challenge.tied : leadMs > 0 ? props.challenge.won : props.challenge.lost;

  return (
    <Show when={race()} keyed fallback={<NoResult texts={props.texts} t={props.t} />}>
      {({ mine, rival, leadMs }) => (
        <Report
          texts={props.texts}
          t={props.t}
          result={mine}
          rival={rival}
          title={verdict(leadMs)}
          celebrate={leadMs > 0}
        >
          <SideBySide texts={props.texts} t={props.challenge} mine={mine} rival={rival} />
          <p class="centred muted">{props.challenge.unranked}</p>
          <a
            class="button primary"
            href={href(props.texts.locale, 'challenge/', { c: encode(rival), name: mine.name })}
          >
            {props.t.again}
          </a>
        </Report>
      )}
    </Show>
  );
}

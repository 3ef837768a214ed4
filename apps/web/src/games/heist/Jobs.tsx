import { range } from '@standoff/rules';
import { type Heist, MAX_HAUL } from '@standoff/rules/heist';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import type { PhoneProps } from '../screens.ts';
import { t } from './t.ts';
import { jobName, money } from './words.ts';

/** The mastermind's choice of robbery. */
export function Jobs({ act }: Pick<PhoneProps<Heist>, 'act'>): ReactNode {
  const [chosen, setChosen] = useState<number | null>(null);
  const board = (
    <div className="heist-jobs">
      {range(1, MAX_HAUL).map((notes) => (
        <Button key={notes} aria-pressed={notes === chosen} onClick={() => setChosen(notes)}>
          <small>{jobName(notes)}</small> <span className="display">{money(notes)}</span>
        </Button>
      ))}
    </div>
  );
  return (
    <PhoneLayout prompt={t('prompt.plan')} table={board}>
      <Button
        tone="main"
        barred={chosen === null}
        onClick={() => chosen && act({ type: 'plan', notes: chosen })}
      >
        {chosen ? t('actions.plan', { money: money(chosen) }) : t('actions.pickJob')}
      </Button>
    </PhoneLayout>
  );
}

import { range } from '@standoff/rules';
import { type Heist, haulBonus, MAX_HAUL } from '@standoff/rules/heist';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { PhoneLayout } from '../../../ui/PhoneLayout.tsx';
import type { PhoneProps } from '../../screens.ts';
import { t } from '../t.ts';
import { jobName, money } from '../text.ts';
import { Board } from './Board.tsx';
import { MyCards } from './MyCards.tsx';

/** The mastermind's choice of robbery, with the pot, the scores and their hand in sight. */
export function Jobs(props: PhoneProps<Heist>): ReactNode {
  const { view, cast, seat, mine, act } = props;
  const [chosen, setChosen] = useState(mine.tentative);
  function choose(notes: number): void {
    setChosen(notes);
    act({ type: 'plan', notes, tentative: true });
  }

  const prompt = chosen
    ? t('prompt.planned', { job: jobName(chosen), pot: money(view.pot + chosen + haulBonus(view)) })
    : t('prompt.plan');
  return (
    <PhoneLayout prompt={prompt} table={<Board view={view} cast={cast} me={seat} />}>
      <div className="heist-jobs">
        {range(1, MAX_HAUL).map((notes) => (
          <Button
            key={notes}
            className="display"
            aria-label={t('actions.job', { job: jobName(notes), money: money(notes) })}
            aria-pressed={notes === chosen}
            onClick={() => choose(notes)}
          >
            {notes}
          </Button>
        ))}
        <div className="heist-plan">
          <MyCards {...props} />
          <Button
            tone="main"
            barred={chosen === null}
            onClick={() => chosen && act({ type: 'plan', notes: chosen })}
          >
            {chosen ? t('actions.plan', { money: money(chosen) }) : t('actions.pickJob')}
          </Button>
        </div>
      </div>
    </PhoneLayout>
  );
}

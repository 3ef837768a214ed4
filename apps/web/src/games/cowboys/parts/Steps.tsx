import type { CowboysPhase } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { t } from '../t.ts';
import './steps.css';

const steps = ['aim', 'play', 'turn', 'fire'] as const;

/** How a round goes, and how far this one has got. */
export function Steps({ phase: { name } }: { readonly phase: CowboysPhase }): ReactNode {
  const current = name === 'ready' ? 'play' : name === 'spin' || name === 'badge' ? null : 'aim';
  return (
    <ol className="cowboys-steps" aria-label={t('steps.title')}>
      {steps.map((step) => (
        <li key={step} aria-current={step === current ? 'step' : undefined}>
          <span className="display">{t(`steps.${step}.name`)}</span>{' '}
          <span>{t(`steps.${step}.text`)}</span>
        </li>
      ))}
    </ol>
  );
}

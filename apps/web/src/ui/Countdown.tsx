import type { ReactNode } from 'react';
import { t } from '../locales/common.ts';
import { useSecondsUntil } from './match-time.ts';
import './countdown.css';

const URGENT_SECONDS = 5;
const MINUTES_FROM_SECONDS = 100;

export function Countdown({ endsAt }: { readonly endsAt: number }): ReactNode {
  const seconds = useSecondsUntil(endsAt);
  return (
    <span
      className="countdown"
      role="timer"
      aria-label={t('match.secondsLeft', { count: seconds })}
      data-urgent={seconds <= URGENT_SECONDS}
    >
      {seconds < MINUTES_FROM_SECONDS ? seconds : asMinutes(seconds)}
    </span>
  );
}

function asMinutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

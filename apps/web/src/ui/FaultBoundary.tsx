import { Component, type ReactNode } from 'react';
import { t } from '../locales/entry.ts';
import { Button } from './Button.tsx';
import { Interlude } from './Interlude.tsx';

/** A screen that throws, or a script that fails to load, leaves a way back rather than a blank. */
export class FaultBoundary extends Component<
  { readonly children: ReactNode },
  { failed: boolean }
> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Interlude title={t('status.fault')} detail={t('status.faultWhy')}>
        <Button tone="main" onClick={() => location.reload()}>
          {t('status.reload')}
        </Button>
      </Interlude>
    );
  }
}

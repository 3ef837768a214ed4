import { at, sum } from '@standoff/rules';
import { equalShares, type Heist, inWarehouse } from '@standoff/rules/heist';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { NameTag } from '../../ui/Emblem.tsx';
import { Stepper } from '../../ui/Fields.tsx';
import type { PhoneProps } from '../screens.ts';
import { t } from './t.ts';
import { money } from './words.ts';

/** A showdown's two ways out: take the shares on offer, or offer others. */
export function Bargain(props: PhoneProps<Heist>): ReactNode {
  const { view, seat, act } = props;
  const [drafting, setDrafting] = useState(false);
  const proposal = view.phase.name === 'talk' ? view.phase.proposal : null;
  const accepted = proposal?.accepted.includes(seat);
  return (
    <>
      {proposal && (
        // A new key drops a tap that was meant for the offer before.
        <Button
          key={proposal.number}
          tone="main"
          barred={accepted}
          onClick={() => act({ type: 'accept', proposal: proposal.number })}
        >
          {t(accepted ? 'actions.accepted' : 'actions.accept', {
            money: money(at(proposal.shares, seat)),
          })}
        </Button>
      )}
      {/* Last in its row, so that it stays where it is when an offer comes. */}
      <Button onClick={() => setDrafting(true)}>{t('actions.propose')}</Button>
      {drafting && <Draft {...props} onClose={() => setDrafting(false)} />}
    </>
  );
}

function Draft({ view, cast, act, onClose }: PhoneProps<Heist> & { onClose(): void }): ReactNode {
  const [draft, setDraft] = useState(() => equalShares(view.robbers, view.pot));
  const standing = inWarehouse(view.robbers);
  // Someone may flee while this is open.
  const shares = draft.map((share, seat) => (standing.includes(seat) ? share : 0));
  const unshared = view.pot - sum(shares);

  function offer(): void {
    act({ type: 'propose', shares });
    onClose();
  }

  return (
    <Dialog title={t('actions.propose')} onClose={onClose}>
      <ul className="heist-shares">
        {standing.map((seat) => {
          const share = at(shares, seat);
          const name = cast.name(seat);
          return (
            <li key={seat}>
              <NameTag {...at(cast.people, seat)} />
              <Stepper
                lessLabel={t('actions.less', { name })}
                moreLabel={t('actions.more', { name })}
                onLess={share > 0 ? () => setDraft(shares.with(seat, share - 1)) : undefined}
                onMore={unshared > 0 ? () => setDraft(shares.with(seat, share + 1)) : undefined}
              >
                {money(share)}
              </Stepper>
            </li>
          );
        })}
      </ul>
      <div className="heist-offer">
        <p className="muted">
          {t('actions.unshared', { money: money(unshared), pot: money(view.pot) })}
        </p>
        <Button tone="main" onClick={offer}>
          {t('actions.send')}
        </Button>
      </div>
    </Dialog>
  );
}

import { at, type Seat, sum } from '@standoff/rules';
import { equalShares, type Heist, inWarehouse } from '@standoff/rules/heist';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { PhoneProps } from '../../screens.ts';
import { t } from '../t.ts';
import { money } from '../text.ts';
import { Shares } from './Shares.tsx';

/** Shares that a player has been adjusting. They last for the round, through any number of bangs. */
export interface Draft {
  readonly round: number;
  readonly shares: readonly number[];
  readonly offered: boolean;
}

interface Props extends PhoneProps<Heist> {
  readonly draft: Draft | null;
  onDraft(draft: Draft): void;
}

/** A showdown's two ways out: take the shares on offer, or offer others. */
export function Bargain(props: Props): ReactNode {
  const { view, seat, act, draft } = props;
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
      <Button onClick={() => setDrafting(true)}>
        {t(draft?.offered === false ? 'actions.resume' : 'actions.propose')}
      </Button>
      {drafting && <DraftDialog {...props} onClose={() => setDrafting(false)} />}
    </>
  );
}

function DraftDialog(props: Props & { onClose(): void }): ReactNode {
  const { view, cast, act, draft, onDraft, onClose } = props;
  const { round, phase } = view;
  const standing = inWarehouse(view.robbers);
  // Someone may have fled or been shot since the draft was begun.
  const shares =
    draft?.shares.map((share, seat) => (standing.includes(seat) ? share : 0)) ??
    equalShares(view.robbers, view.pot);
  const unshared = view.pot - sum(shares);

  function give(seat: Seat, share: number): void {
    onDraft({ round, shares: shares.with(seat, share), offered: false });
  }

  function offer(): void {
    if (draft) onDraft({ round, shares, offered: true });
    act({ type: 'propose', shares });
    onClose();
  }

  return (
    <Dialog title={t('actions.propose')} onClose={onClose}>
      <Shares cast={cast} seats={standing} shares={shares} unshared={unshared} onChange={give} />
      <div className="heist-offer">
        <p className="heist-alarm" role="alert">
          {phase.name === 'talk' && phase.warned && t('headline.warned')}
        </p>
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

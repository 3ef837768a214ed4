import type { ViewerIdentity } from '@standoff/protocol';
import { at, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { useCrowd } from '../../connection/useCrowd.ts';
import { t } from '../../locales/audience.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { shareOf } from '../audience/shares.ts';
import type { Showing } from '../showing/showing.ts';
import { SeatChoices } from '../talk/SeatChoices.tsx';

interface Props {
  readonly me: ViewerIdentity;
  readonly showing: Showing;
}

/** This viewer's say in whom the audience's ghost haunts. */
export function Haunt({ me, showing }: Props): ReactNode {
  const { game, match, cast, everyone, seats } = showing;
  const { send } = useTable();
  const { ghost } = useCrowd('crowdTotals');
  const targets = game.crowd?.targets(match.view) ?? [];
  const [isAsking, setIsAsking] = useState(false);
  // Some phases have no targets, and the buttons must not move as those come and go.
  const [hasGhost, setHasGhost] = useState(false);
  if (!hasGhost && targets.length > 0) setHasGhost(true);
  if (!hasGhost) return null;

  async function haunt(seat: Seat): Promise<void> {
    if ((await send({ type: 'haunt', target: at(seats, seat) })).ok) setIsAsking(false);
  }

  const [leading] = ghost;
  const majority = leading && {
    name: everyone.name(leading[0]),
    share: shareOf(leading[0], ghost),
  };
  return (
    <>
      <Button tone={me.haunt === null ? 'main' : 'plain'} onClick={() => setIsAsking(true)}>
        {t('ghost.button')}{' '}
        <small>
          {majority ? (
            <>
              {majority.share} <bdi>{majority.name}</bdi>
            </>
          ) : (
            t('ghost.nobody')
          )}
        </small>
      </Button>
      {isAsking && (
        <Dialog title={t('ghost.title')} onClose={() => setIsAsking(false)}>
          <SeatChoices
            label={t(targets.length > 0 ? 'ghost.about' : 'ghost.notNow')}
            cast={cast}
            seats={targets}
            noteOn={(seat) => shareOf(at(seats, seat), ghost)}
            onPick={(seat) => void haunt(seat)}
          />
          <p role="status">
            {me.haunt !== null && t('ghost.yours', { name: everyone.name(me.haunt) })}
          </p>
          {majority && <p>{t('ghost.majority', majority)}</p>}
        </Dialog>
      )}
    </>
  );
}

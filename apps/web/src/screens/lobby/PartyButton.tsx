import { type PartyMinutes, partyLengths } from '@standoff/protocol/party';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameIds } from '../../games/facts.ts';
import { t } from '../../locales/lobby.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useAddBots } from '../host/useAddBot.ts';
import { headCount, offersAt, partySeats } from '../vote/offers.ts';
import './party-button.css';

/** A group too small for any game is made large enough for all of them. */
function botsForParty(count: number): number {
  const fewest = gameIds.map((game) => partySeats(game).min);
  return count < Math.min(...fewest) ? Math.max(...fewest) - count : 0;
}

/** Asks how long the party is to be, and starts it. */
export function PartyButton(): ReactNode {
  const atTable = useTable();
  const { table, send } = atTable;
  const addBots = useAddBots();
  const [open, setOpen] = useState(false);
  const bots = botsForParty(headCount(table));

  async function start(minutes: PartyMinutes): Promise<void> {
    setOpen(false);
    if (bots > 0) await addBots(bots);
    // By the book, no game seats the largest groups.
    else if (offersAt(atTable).every(({ misfit }) => misfit)) {
      await send({ type: 'choosePreset', preset: 'party' });
    }
    await send({ type: 'startParty', minutes });
  }

  return (
    <>
      <Button tone="danger" disabled={headCount(table) === 0} onClick={() => setOpen(true)}>
        {t('party.title')}
      </Button>
      {open && (
        <Dialog title={t('party.title')} onClose={() => setOpen(false)}>
          <p>{t('party.pitch')}</p>
          <fieldset className="party-lengths">
            <legend className="eyebrow">{t('party.length')}</legend>
            {partyLengths.map((minutes) => (
              <Button key={minutes} tone="main" onClick={() => void start(minutes)}>
                <span className="display">{minutes}</span> {t('party.minutes')}
              </Button>
            ))}
          </fieldset>
          {bots > 0 && <p className="muted">{t('party.withBots', { count: bots })}</p>}
        </Dialog>
      )}
    </>
  );
}

import type { TableView } from '@standoff/protocol';
import type { DeviceView } from '../../connection/inbox.ts';
import { gameWord } from '../../games/text.ts';
import { isolate } from '../../locales/catalogue.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/lobby.ts';
import { someNames } from '../../locales/names.ts';
import { isSharingControls } from '../host/sharing.ts';
import { nextOffer } from '../vote/offers.ts';
import { seatsForAllText, upNextText } from './up-next.ts';

const MOST_NAMED = 2;

/** What stands between this table and its next match. */
export function readinessText(view: DeviceView): string {
  const { table, identity } = view;
  const lineup = upNextText(table);
  if (lineup) return [lineup, identity.host && seatsForAllText(table)].filter(Boolean).join(' ');
  const { game, misfit, heats } = nextOffer(view);
  if (misfit) return common('lobby.misfit', { game: gameWord(game, 'name'), reason: misfit });
  if (heats) return t('heats.status', { number: heats });
  if (identity.host) return common('lobby.ready');
  const [name] = holdersOf(table);
  return name ? t('controls.startedBy', { name: isolate(name) }) : common('lobby.waiting');
}

/** Whose phone has the controls, if any has or will. */
export function controlsText({ table, options }: DeviceView): string | null {
  const [name, ...others] = holdersOf(table);
  if (!name) return isSharingControls(table, options) ? t('controls.firstPhone') : null;
  if (others.length === 0) return t('controls.heldBy', { name: isolate(name) });
  return t('controls.heldByMany', { names: someNames([name, ...others], MOST_NAMED) });
}

function holdersOf({ players }: TableView): string[] {
  return players.filter(({ host }) => host).map(({ name }) => name);
}

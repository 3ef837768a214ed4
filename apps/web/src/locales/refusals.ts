import { lookUp } from './catalogue.ts';
import { t } from './common.ts';

/** Why a command or request was turned down, in a game's own words if it has them. */
export function refusalText(reason: string, game = 'common'): string {
  const key = `refusals.${reason}`;
  return lookUp(game, key) ?? lookUp('common', key) ?? t('refusals.serverFault');
}

import { lookUp } from './catalogue.ts';
import { t } from './common.ts';

/** Why a command or request was turned down, in a game's own words if it has them. */
export function refusalText(reason: string, game?: string): string {
  const key = `refusals.${reason}`;
  return (
    (game === undefined ? undefined : lookUp(`${game}/play`, key)) ??
    lookUp('common', key) ??
    t('refusals.serverFault')
  );
}

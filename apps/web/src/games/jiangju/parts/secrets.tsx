import { at } from '@standoff/rules';
import { type Dossier, type Jiangju, roles, trueTeam } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui/Icon.tsx';
import { NameTag } from '../../../ui/NameTag.tsx';
import { Secret } from '../../../ui/Secret.tsx';
import type { PhoneProps } from '../../screens.ts';
import { t } from '../t.ts';
import { RoleCard } from './cards.tsx';

export function MyRole({ view, mine: { role, team } }: PhoneProps<Jiangju>): ReactNode {
  const fastGoal = role === 'mole' ? 'secret.moleGoal' : 'secret.loyalGoal';
  const goal = t(view.settings.mode === 'fast' ? fastGoal : 'secret.teamGoal', {
    team: t(`teams.${team}`),
    worth: roles[role].worth,
  });
  return (
    <Secret label={t('secret.role')}>
      <RoleCard id={role} team={team} />
      <span className="jiangju-revealed">
        <strong>{t('secret.roleName', { role: t(`roles.${role}`) })}</strong> <span>{goal}</span>
      </span>
    </Secret>
  );
}

export function MyDossier(props: PhoneProps<Jiangju> & { readonly dossier: Dossier }): ReactNode {
  const { seat, role } = props.dossier;
  const team = trueTeam(at(props.view.players, seat).identity, role);
  return (
    <Secret label={t('powers.dossier')}>
      <span className="jiangju-revealed">
        <NameTag {...at(props.cast.people, seat)} />{' '}
        <span>{t('secret.dossier', { role: t(`roles.${role}`), team: t(`teams.${team}`) })}</span>
      </span>
    </Secret>
  );
}

/** In the dark, a gun that has not been moved still points where it did. */
export function MyAim({ view, cast, seat, mine }: PhoneProps<Jiangju>): ReactNode {
  const { guns } = at(view.players, seat);
  const aims = guns.map(({ aim }, gun) => ({ gun, target: mine.aims[gun] ?? aim }));
  return (
    <Secret label={t('secret.aim')}>
      <Icon name="sight" />
      <span className="jiangju-revealed">
        {aims.map(({ gun, target }) =>
          target === null ? (
            <span key={gun}>{t('secret.noAim')}</span>
          ) : (
            <NameTag key={gun} {...at(cast.people, target)} />
          ),
        )}
      </span>
    </Secret>
  );
}

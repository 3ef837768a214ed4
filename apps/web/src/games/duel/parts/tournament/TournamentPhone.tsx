import { isGhost, type Tournament } from '@standoff/rules/duel';
import { type ReactNode, useContext } from 'react';
import { Director } from '../../../../ui/director/Director.tsx';
import { Guidance, PhoneLayout } from '../../../../ui/PhoneLayout.tsx';
import type { PhoneProps } from '../../../screens.ts';
import { sceneOfBouts } from '../../scenes.tsx';
import { DuelPhone } from '../DuelPhone.tsx';
import { Street } from '../Street.tsx';
import { type Bout, boutToWatch, liveBouts } from './bouts.ts';
import { castIn, hauntingsIn, withPlaces } from './cast.ts';
import { HauntPicker } from './HauntPicker.tsx';
import { Town } from './Town.tsx';
import { duellistPrompt, onlookerPrompt } from './text.ts';

type Props = PhoneProps<Tournament>;

/** A player's own duel while they have one, and otherwise one to watch or to haunt. */
export function TournamentPhone(props: Props): ReactNode {
  const { view, seat } = props;
  const bout = liveBouts(view).find(({ seats }) => seats.includes(seat));
  return bout ? <Duellist {...props} bout={bout} /> : <Onlooker {...props} />;
}

function Duellist({ bout, ...props }: Props & { readonly bout: Bout }): ReactNode {
  const { view, cast, seat } = props;
  const pair = castIn(bout, withPlaces(view, cast));
  const side = bout.seats.indexOf(seat);
  const hauntings = hauntingsIn(view, bout, cast);
  const street = <Street view={bout.duel} cast={pair} me={side} hauntings={hauntings} />;
  return (
    <OwnStage view={view} cast={cast} bout={bout} set={street}>
      <DuelPhone
        {...props}
        view={bout.duel}
        cast={pair}
        seat={side}
        hauntings={hauntings}
        notice={duellistPrompt(view, bout, seat, cast)}
      />
    </OwnStage>
  );
}

function Onlooker(props: Props): ReactNode {
  const { view, cast, seat } = props;
  const town = <Town view={view} cast={cast} me={seat} />;
  return (
    <OwnStage view={view} cast={cast} bout={boutToWatch(view, seat)} set={town}>
      <PhoneLayout prompt={onlookerPrompt(view, seat, cast)} table={town}>
        {isGhost(view, seat) && <HauntPicker {...props} />}
      </PhoneLayout>
    </OwnStage>
  );
}

interface OwnStageProps extends Pick<Props, 'view' | 'cast'> {
  readonly bout: Bout | undefined;
  readonly set: ReactNode;
  readonly children: ReactNode;
}

/** With no big screen a phone cuts to the stage for a beat. Here that is its own duel, not the whole town. */
function OwnStage({ view, cast, bout, set, children }: OwnStageProps): ReactNode {
  const guidance = useContext(Guidance);
  const stage = guidance.stage && (
    <Director scene={sceneOfBouts(view, bout ? [bout] : [])} cast={cast}>
      {set}
    </Director>
  );
  return <Guidance value={{ ...guidance, stage }}>{children}</Guidance>;
}

import type { PlayerView } from '@standoff/protocol';
import { sum } from '@standoff/rules';
import { type CSSProperties, memo, type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Bubble } from '../../ui/Bubble.tsx';
import { LineDrawing } from '../../ui/Icon.tsx';
import { BotTag } from '../../ui/NameTag.tsx';
import { colourOf } from '../../ui/puppet/coats.ts';
import type { HeldGun, Side } from '../../ui/puppet/joints.ts';
import { type Acting, Puppet } from '../../ui/puppet/Puppet.tsx';
import { type CorkShot, latestFrom, latestHit } from '../corks/useCorks.ts';
import { noteOn, winsOf } from '../seats/people.ts';

const PHONE = 'M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zm3 16h2';

/** Most of a crowd stay as they are when a cork flies. */
const MemoPuppet = memo(Puppet);

interface Props {
  readonly player: PlayerView;
  readonly says: string | undefined;
  /** Those that this player takes part in, or watches. */
  readonly shots: readonly CorkShot[];
  readonly gun: HeldGun | undefined;
  readonly style: CSSProperties;
  /** On which side of this player another stands. */
  sideOf(player: number): Side;
}

/** One of the line-up, who runs in from the wings. */
export function Figure(props: Props): ReactNode {
  const { player, says, gun, style } = props;
  const { table } = useTable();
  const [hasArrived, setHasArrived] = useState(false);
  const [note, wins] = [noteOn(player), winsOf(player, table)];
  const acting: Acting = hasArrived
    ? actingOf(props)
    : { pose: 'running', mood: 'gleeful', towards: -1 };
  return (
    <li
      className="figure"
      data-resting={!player.present || player.sittingOut}
      data-waiting={player.present && !player.sittingOut && !player.upNext}
      data-armed={gun !== undefined}
      style={
        {
          ...style,
          '--coat': colourOf(player.look),
          '--name-width': widthOf(player),
        } as CSSProperties
      }
      onAnimationEnd={({ target, currentTarget }) =>
        target === currentTarget && setHasArrived(true)
      }
    >
      <MemoPuppet look={player.look} {...acting} />
      <span className="figure-name" data-long={player.name.length > 7}>
        {player.host && <LineDrawing className="icon" path={PHONE} weight={3} />}
        <bdi>{player.name}</bdi>
      </span>
      <span className="figure-notes">
        {player.bot !== null && <BotTag />}
        {note && <span>{note} </span>}
        {wins && <b>{wins} </b>}
      </span>
      {player.host && <span className="unseen">{t('seat.host')}</span>}
      {says && <Bubble key={says}>{says}</Bubble>}
    </li>
  );
}

/** Roughly, in ems of condensed type. A Chinese character takes a whole one. */
function widthOf({ name, host }: PlayerView): number {
  const letters = [...name].map((letter) =>
    letter >= '\u2e80' ? 1 : /[\p{Lu}mw]/u.test(letter) ? 0.56 : 0.41,
  );
  return sum(letters) + (host ? 0.9 : 0);
}

function actingOf({ player, shots, gun, sideOf }: Props): Acting {
  const gazeAt = (other: number): number => (sideOf(other) === 1 ? 0 : 180);
  const hit = latestHit(player.id, shots);
  if (hit) return { pose: 'struck', towards: sideOf(hit.from) === 1 ? -1 : 1 };
  const own = latestFrom(player.id, shots);
  if (own && gun) {
    return { guns: [gun], gaze: gazeAt(own.to), mood: own.stage === 'landed' ? 'smug' : 'glaring' };
  }
  const threat = shots.findLast(({ to }) => to === player.id);
  if (threat) return { pose: 'handsUp', gaze: gazeAt(threat.from) };
  // Everyone else watches whoever is about to get it.
  const latest = shots.at(-1);
  if (!latest) return {};
  return { gaze: gazeAt(latest.to), mood: latest.stage === 'landed' ? 'gleeful' : 'calm' };
}

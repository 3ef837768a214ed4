import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { FaultBoundary } from '../ui/FaultBoundary.tsx';
import { MatchPanels } from './MatchPanels.tsx';
import { SetupBar } from './SetupBar.tsx';
import { queryOf, readSetup, type Setup, settingsOf } from './setup.ts';
import './workbench.css';

export function Workbench(): ReactNode {
  const [setup, setSetup] = useState(() => readSetup(location.search));
  useEffect(() => history.replaceState(null, '', queryOf(setup)), [setup]);

  // Reading it back makes the rest suit the change, such as the seats a new game.
  const change = (changed: Partial<Setup>): void =>
    setSetup(readSetup(queryOf({ ...setup, ...changed })));

  // These begin a new match. The players and the narrator can change in the middle of one.
  const matchKey = JSON.stringify([setup.game, setup.seats, setup.seed, settingsOf(setup)]);
  return (
    <div className="workbench">
      <SetupBar setup={setup} onChange={change} />
      <FaultBoundary key={matchKey}>
        <Suspense>
          <MatchPanels setup={setup} onChange={change} />
        </Suspense>
      </FaultBoundary>
    </div>
  );
}

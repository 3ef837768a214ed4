import { conformance } from '../../testing/conformance.ts';
import { starter } from './index.ts';

conformance({
  game: starter,
  // Changes all that the viewer should not know. The suite then checks that they cannot tell.
  redeal(state, viewer, random) {
    if (state.phase.name !== 'choose') return state;
    const picks = state.picks.map((pick, seat) =>
      pick === null || seat === viewer ? pick : random.int(1, 5),
    );
    return { ...state, picks };
  },
});

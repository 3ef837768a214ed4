import { conformance } from '../../testing/conformance.ts';
import { parcel } from './index.ts';

conformance({
  game: parcel,
  redeal: (state, viewer, random) =>
    viewer === state.sender ? state : { ...state, inside: random.pick(['gold', 'bomb']) },
});

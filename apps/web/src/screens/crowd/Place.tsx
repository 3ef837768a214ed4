import type { ReactNode } from 'react';
import './place.css';

/** A row's place in a shortlist. */
export function Place({ place }: { readonly place: number | null }): ReactNode {
  return place !== null && <span className="place">{place} </span>;
}

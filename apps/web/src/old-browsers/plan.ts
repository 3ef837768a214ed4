export interface Container {
  readonly selector: string;
  readonly name: string;
  /** Otherwise only its width can be asked about. */
  readonly hasHeight: boolean;
}

interface Query {
  /** Empty for the nearest container of any name. */
  readonly name: string;
  readonly condition: string;
}

/** What the old browsers' stylesheet leaves for script to work out. The build writes both. */
export interface Plan {
  readonly containers: Container[];
  readonly queries: Query[];
}

/** On each element, the indexes of the queries that hold for it. */
export const QUERIES = 'data-old-queries';

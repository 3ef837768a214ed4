/** The work cannot be done just now, for a reason that has been logged once already. */
export class Unavailable extends Error {}

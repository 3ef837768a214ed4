/** An extra does not reconnect, and answers the server's pings only when its busy worker can. */
export const PATIENT_HEARTBEAT = 'heartbeatMs=20000';

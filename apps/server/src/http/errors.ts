import type { HttpError } from '@standoff/protocol';
import type { ErrorRequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { Unavailable } from '../store/store.ts';

const statuses: Record<HttpError['error'], number> = {
  badRequest: 400,
  guestsOnly: 403,
  notFound: 404,
  removed: 403,
  roomFull: 429,
  tooLarge: 413,
  tooManyRequests: 429,
  tooManyRooms: 429,
  unavailable: 503,
};

export function refuse(res: Response, body: HttpError): void {
  res.status(statuses[body.error]).json(body);
}

/** An error in a request may quote its body, so only the server's own faults are logged. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (err: { status?: number }, _req, res, _next) => {
    const { status = 500 } = err;
    if (res.headersSent) {
      res.destroy();
    } else if (status === 413) {
      refuse(res, { error: 'tooLarge', message: 'The request body is too large.' });
    } else if (status < 500) {
      refuse(res, { error: 'badRequest', message: 'The request is malformed, or is not JSON.' });
    } else {
      if (!(err instanceof Unavailable)) log.error({ err }, 'fault in a request');
      refuse(res, { error: 'unavailable', message: 'The server could not do that. Try again.' });
    }
  };
}

import type { RequestHandler } from 'express';
import helmet from 'helmet';

/** A `Host` header that is safe to repeat. */
export const plainHost = /^([\w.-]+)(:\d+)?$/;

/** Browsers ignore some of these over plain HTTP and complain of others, so those wait for HTTPS. */
export function securityHeaders(servesHttps: boolean): RequestHandler {
  const overHttp = headers(false);
  const overHttps = headers(true);
  return (req, res, next) => (servesHttps || req.secure ? overHttps : overHttp)(req, res, next);
}

function headers(secure: boolean): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Safari before 15.4 does not count a page's own sockets as 'self'.
        connectSrc: [
          "'self'",
          ({ headers: { host = '' } }) =>
            plainHost.test(host) ? `${secure ? 'wss' : 'ws'}://${host}` : '',
        ],
        imgSrc: ["'self'", 'data:'],
        // The video that keeps a phone awake over plain HTTP.
        mediaSrc: ['data:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  });
}

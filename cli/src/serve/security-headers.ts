import type { Middleware } from 'koa';
import helmet from 'koa-helmet';

/** The security headers of every answer. No script is inline; styles are, because styled-components writes them. */
export function securityHeaders(cdnUrl?: string): Middleware {
  return helmet({
    contentSecurityPolicy: {
      directives: {
        'script-src': ["'self'", ...(cdnUrl ? [`${cdnUrl}/remotes/`] : [])],
        'img-src': ["'self'", 'data:', 'blob:', 'https:'],
        'style-src': ["'self'", "'unsafe-inline'"],
        'font-src': ["'self'"],
        // TLS is for the proxy in front to enforce. Here it would break a site served over plain HTTP.
        'upgrade-insecure-requests': null,
      },
    },
    strictTransportSecurity: false,
    // Under the default, no-referrer, a browser sends "Origin: null" with the site's own forms.
    referrerPolicy: { policy: 'same-origin' },
  });
}

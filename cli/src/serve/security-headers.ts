import type { Config } from '@nikhaar/api';
import type { Middleware } from 'koa';
import helmet from 'koa-helmet';

/** The security headers of every answer. No script is inline; styles are, because styled-components writes them. */
export function securityHeaders({ publicUrl, cdnUrl }: Config): Middleware {
  const usual = helmet({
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
    // Other hosts under the site's name are not its to speak for.
    strictTransportSecurity: Boolean(publicUrl?.startsWith('https:')) && { includeSubDomains: false },
    // Under the default, no-referrer, a browser sends "Origin: null" with the site's own forms.
    referrerPolicy: { policy: 'same-origin' },
  });
  return (ctx, next) => {
    ctx.set('Permissions-Policy', 'camera=(), microphone=(), payment=(), geolocation=(self)');
    return usual(ctx, next);
  };
}

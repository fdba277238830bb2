// `npm run dev [-- <remote>... [--site <address>]]`. The rest is imported late, as it needs what the first step installs.
import './install.js';

await import('./dev/run.js');

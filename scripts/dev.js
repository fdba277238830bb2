// `npm run dev [-- <remote>...]`. The rest is imported late, as it needs what the first step installs.
import './install.js';

await import('./dev/run.js');

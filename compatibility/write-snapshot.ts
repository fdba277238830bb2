// `npm run snapshot`: records today's calls and shared exports, unless that would forget something released.
import { breaksSince } from './breaks';
import { currentSurface, releasedSurface, writeSurface } from './surface';

const current = currentSurface();
const breaks = breaksSince(releasedSurface(), current);

if (breaks.length > 0) {
  console.error(`Nothing was recorded. These changes would break a released remote:\n${breaks.join('\n')}`);
  process.exitCode = 1;
} else {
  writeSurface(current);
  console.log('Recorded in compatibility/released.');
}

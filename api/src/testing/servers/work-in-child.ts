// A worker process whose clock stands at the last instant that its parent sent.
import { pino } from 'pino';
import { startWorker } from '../../jobs';
import { readConfig } from '../../platform/config/config';
import { openDatabase } from '../../platform/db/open-database';

let now = 0;
process.once('disconnect', () => process.exit());
process.on('message', (instant) => {
  now = instant;
});

const config = readConfig(process.env);
const db = await openDatabase(config);
startWorker({ db, config, log: pino({ level: 'warn' }), clock: () => now }, 'http://127.0.0.1');
process.send('working');

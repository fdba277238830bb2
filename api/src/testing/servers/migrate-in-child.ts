// Migrates, and sends itself SIGTERM when it comes to the statement in KILL_AT.
import { readConfig } from '../../platform/config/config';
import { migrate } from '../../platform/db/migrate';
import { openDatabase } from '../../platform/db/open-database';

const db = await openDatabase(readConfig(process.env), { migrates: false });
db.on('query', ({ sql }) => sql.includes(process.env.KILL_AT) && process.kill(process.pid, 'SIGTERM'));
await migrate(db);
await db.destroy();

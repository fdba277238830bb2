// Migrates, and sends itself SIGTERM when it comes to the statement in KILL_AT.
import { readConfig } from '../../config';
import { migrate } from '../../db/migrate';
import { openDatabase } from '../../open-database';

const db = await openDatabase(readConfig(process.env), { migrates: false });
db.on('query', ({ sql }) => sql.includes(process.env.KILL_AT) && process.kill(process.pid, 'SIGTERM'));
await migrate(db);
await db.destroy();

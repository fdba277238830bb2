import { openDatabase, readConfig, resetSecondFactor } from '@nikhaar/api';

export async function resetSecondFactorCommand(account: string): Promise<void> {
  const db = await openDatabase(readConfig(process.env));
  try {
    const username = await resetSecondFactor(db, account, Date.now());
    console.log(`Turned off the second factor of ${username}, and ended their sessions.`);
  } finally {
    await db.destroy();
  }
}

import { checkBooks, mendBooks, openDatabase, readConfig, StartError } from '@nikhaar/api';

export async function checkBooksCommand({ mend }: { mend?: boolean }): Promise<void> {
  const db = await openDatabase(readConfig(process.env), { report: console.log });
  try {
    const salons = await db('salons').select('id', 'name').orderBy('id');
    let wrong = 0;
    for (const { id, name } of salons) {
      const faults = await checkBooks(db, id);
      for (const fault of faults) console.log(`${name} (salon ${id}): ${fault}.`);
      if (mend && faults.length > 0) await mendBooks(db, id);
      wrong += faults.length;
    }
    if (wrong > 0 && !mend)
      throw new StartError(
        `Figures that differ from their ledgers: ${wrong}. Add --mend to write them again.`,
      );
    console.log(
      wrong > 0
        ? `Figures written again from their ledgers: ${wrong}.`
        : `The books agree with their ledgers. Salons checked: ${salons.length}.`,
    );
  } finally {
    await db.destroy();
  }
}

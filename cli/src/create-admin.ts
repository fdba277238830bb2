import { randomBytes } from 'node:crypto';
import { createUser, openDatabase, readConfig, StartError } from '@nikhaar/api';
import { register } from '@nikhaar/contract';

export async function createAdmin(options: { username: string; email: string; name: string }): Promise<void> {
  const given = process.env.ADMIN_PASSWORD;
  const password = given || randomBytes(15).toString('base64url');
  const { data, error } = register.body.safeParse({ ...options, password });
  if (error) throw new StartError(error.issues.map((issue) => issue.message).join('. '));

  const db = await openDatabase(readConfig(process.env));
  try {
    const { username } = await createUser(db, { ...data, role: 'admin' }, Date.now());
    console.log(
      given
        ? `Created the admin ${username}.`
        : `Created the admin ${username}, with the password ${password}`,
    );
  } finally {
    await db.destroy();
  }
}

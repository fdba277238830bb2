import { type Config, hasAdmin, type Resources } from '@nikhaar/api';

/** What a real site runs without, but its users would soon miss. */
export async function setupAdvice(db: Resources['db'], config: Config): Promise<string[]> {
  const advice: string[] = [];
  if (!(await hasAdmin(db))) {
    advice.push('There is no admin yet, so no salon can be approved. Run: nikhaar create-admin');
  }
  if (!config.mail) {
    advice.push('No e-mail is sent, not even a password reset. Set SMTP_URL and MAIL_FROM.');
  }
  return advice;
}

import { examine, readConfig, readPhone, StartError } from '@nikhaar/api';

export async function doctorCommand({
  email,
  phone: typed,
}: {
  email?: string;
  phone?: string;
}): Promise<void> {
  const phone = typed && readPhone(typed);
  if (typed && !phone) throw new StartError('--phone must be a mobile number, like 9876543210.');
  const findings = await examine(readConfig(process.env), { email, phone });
  for (const { service, state, says } of findings)
    console.log(
      `${(state === 'wrong' ? 'WRONG' : state).padEnd(6)}${service.padEnd(10)}${says.replace(/\.$/, '')}.`,
    );
  const wrong = findings.filter(({ state }) => state === 'wrong').map(({ service }) => service);
  if (wrong.length > 0) throw new StartError(`To mend: ${wrong.join(', ')}.`);
}

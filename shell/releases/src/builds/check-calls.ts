import { type CallFields, callFields, LIVE_CALLS_KEY } from '@nikhaar/contract';
import type { Store } from '../store';
import type { Manifest } from './manifest';

/** The method of an address that a remote writes out itself, in place of using the contract. */
const ANY_METHOD = 'ANY';

function isSameCall(used: string, offered: string): boolean {
  const [method, path = ''] = used.split(' ');
  const [liveMethod, livePath = ''] = offered.split(' ');
  const [parts, liveParts] = [path.split('/'), livePath.split('/')];
  const isParameter = (part = ''): boolean => part.startsWith('{');
  const fits = (part: string, index: number): boolean =>
    part === liveParts[index] ||
    (isParameter(liveParts[index])
      ? isParameter(part) || /^\d+$/.test(part)
      : method === ANY_METHOD && isParameter(part));
  return [ANY_METHOD, liveMethod].includes(method) && parts.length === liveParts.length && parts.every(fits);
}

/** The calls and fields that a version uses and the live API lacks. */
export function callProblems({ uses, links }: Manifest, live: CallFields): string[] {
  const counts = links.flatMap(({ count }): [string, string[]][] => {
    if (!count) return [];
    const { path, query = {}, field, paged } = count;
    const read = paged || field === 'length' ? [] : [`answer.${field}`];
    return [[`GET ${path}`, [...Object.keys(query).map((name) => `query.${name}`), ...read]]];
  });
  const problems = [...Object.entries(uses?.calls ?? {}), ...counts].flatMap(([call, fields]) => {
    const offered = live[call] ?? Object.entries(live).find(([other]) => isSameCall(call, other))?.[1];
    const name = call.replace(`${ANY_METHOD} `, '');
    if (!offered) return `It calls ${name}, which the live API does not have. Deploy the API first.`;
    const missing = fields.filter((field) => !offered.includes(field));
    const outermost = missing.filter((field) => !missing.some((outer) => field.startsWith(`${outer}.`)));
    return outermost.length > 0
      ? `It uses ${outermost.join(', ')} of ${name}, which the live API does not have. Deploy the API first.`
      : [];
  });
  return [...new Set(problems)];
}

/** The calls of the last API to start on this store. One of release 0.1.0 records none. */
export async function recordedCalls(store: Store): Promise<CallFields | undefined> {
  const content = await store.get(LIVE_CALLS_KEY);
  return content ? callFields.parse(JSON.parse(content.toString())) : undefined;
}

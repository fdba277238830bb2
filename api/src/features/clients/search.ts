import { fold, westernDigits } from '@nikhaar/contract';
import type { QueryBuilder } from 'objection';
import { contains } from '../../db/dialect';
import type { ClientRow } from '../../db/models/client';
import { readPhone } from '../../phone';

type Clients = QueryBuilder<ClientRow>;

/** The part of a stored number that was typed, or undefined for text that is not a phone number. */
function phonePart(search: string): string | undefined {
  const typed = westernDigits(search.normalize('NFKC'));
  if (!/^[\d\s+().\p{Pd}]+$/u.test(typed) || !/\d/.test(typed)) return undefined;
  return readPhone(typed) ?? typed.replace(/[^\d+]/g, '').replace(/^\+910/, '+91');
}

function byPhone(clients: Clients, part: string): Clients {
  // A leading zero is the trunk prefix, or else one of the number's own digits.
  const start = part.startsWith('+') ? part : `+91${part.replace(/^0/, '')}`;
  const [startsSo, bindings] = contains('phone', start);
  return clients
    .where((either) =>
      either
        .whereRaw(...contains('phone', part))
        .orWhereRaw(startsSo, bindings)
        .orWhereRaw(...contains('name_key', part)),
    )
    .orderByRaw(`case when ${startsSo} then 0 else 1 end`, bindings);
}

function byName(clients: Clients, text: string): Clients {
  const column = text.includes('@') ? 'email' : 'name_key';
  for (const word of text.split(' ')) clients.whereRaw(...contains(column, word));
  return clients.orderByRaw('case when instr(name_key, ?) = 1 then 0 else 1 end', [text]);
}

/** Narrows clients to those that match, the ones that begin with the search first. */
export function searchClients(clients: Clients, search: string | undefined): Clients {
  if (!search) return clients;
  const part = phonePart(search);
  return part ? byPhone(clients, part) : byName(clients, fold(search));
}

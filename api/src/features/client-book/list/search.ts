import { fold, westernDigits } from '@nikhaar/contract';
import type { QueryBuilder } from 'objection';
import { contains } from '../../../platform/db/dialect';
import { searchKeyOf } from '../../../platform/db/key';
import { readPhone } from '../../../platform/phone';
import { ClientAliasRow, type ClientRow } from '../../salon';

type Clients = QueryBuilder<ClientRow>;

/** The part of a stored number that was typed, or undefined for text that is not a phone number. */
function phonePart(search: string): string | undefined {
  const typed = westernDigits(search.normalize('NFKC'));
  if (!/^[\d\s+().\p{Pd}]+$/u.test(typed) || !/\d/.test(typed)) return undefined;
  return readPhone(typed) ?? typed.replace(/[^\d+]/g, '').replace(/^\+910/, '+91');
}

function aliasesHolding(column: 'phone' | 'email', text: string): QueryBuilder<ClientAliasRow> {
  return ClientAliasRow.query()
    .whereColumn('client_id', 'clients.id')
    .whereRaw(...contains(`client_aliases.${column}`, text));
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
        .orWhereRaw(...contains('name_key', part))
        .orWhereExists(aliasesHolding('phone', part).whereNull('client_aliases.user_id')),
    )
    .orderByRaw(`case when ${startsSo} then 0 else 1 end`, bindings);
}

function byEmail(clients: Clients, text: string): Clients {
  return clients.where((either) =>
    either.whereRaw(...contains('email', text)).orWhereExists(aliasesHolding('email', text)),
  );
}

/** Each word is looked for as typed, and without its punctuation. */
function byName(clients: Clients, text: string): Clients {
  for (const word of text.split(' ')) {
    const bare = searchKeyOf(word);
    clients.where((either) => {
      either.whereRaw(...contains('name_key', word));
      if (bare) either.orWhereRaw(...contains('search_key', bare));
    });
  }
  return clients.orderByRaw(
    'case when instr(search_key, ?) = 1 then 0 when instr(name_key, ?) > 0 then 1 else 2 end',
    [searchKeyOf(text), text],
  );
}

/** Narrows clients to those that match, the ones that begin with the search first. */
export function searchClients(clients: Clients, search: string | undefined): Clients {
  if (!search) return clients;
  const part = phonePart(search);
  if (part) return byPhone(clients, part);
  return (search.includes('@') ? byEmail : byName)(clients, fold(search));
}

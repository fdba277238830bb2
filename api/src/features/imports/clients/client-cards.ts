import { tidyParagraphs } from '@nikhaar/contract';
import { quoted } from '../check-fields';
import type { Card, CardProperty } from '../files/vcard';
import type { Entry } from '../import-kind';

/** The properties that go into a client's notes, each under its label. */
const LABELS: Record<string, string> = {
  nickname: 'Nickname',
  anniversary: 'Anniversary',
  'x-anniversary': 'Anniversary',
  'x-abdate': 'Date',
  'x-abrelatednames': 'Related',
  related: 'Related',
  gender: 'Gender',
  adr: 'Address',
  org: 'Company',
  title: 'Job title',
  url: 'Website',
  categories: 'Groups',
};

/** Android keeps these under one property name, as its first component says. */
const ANDROID_LABELS: Record<string, string> = {
  nickname: 'Nickname',
  contact_event: 'Date',
  relation: 'Related',
};

function textOf(property: CardProperty | undefined): string {
  const parts = property?.parts.map(tidyParagraphs) ?? [];
  return parts.filter((part) => part && part !== 'myContacts').join(', ');
}

function nameOf(first: (name: string) => CardProperty | undefined): string {
  const [family, given, middle, prefix, suffix] = first('n')?.parts ?? [];
  const joined = tidyParagraphs([prefix, given, middle, family, suffix].filter(Boolean).join(' '));
  return textOf(first('fn')) || joined || textOf(first('org'));
}

function noteOf(property: CardProperty, all: CardProperty[]): string {
  const { name, group, parts } = property;
  if (name === 'note') return textOf(property);
  if (name === 'x-ablabel') return '';
  if (name === 'x-android-custom') {
    const [, kind = '', value] = /\/(\w+);([^;]+)/.exec(parts.join(';')) ?? [];
    return ANDROID_LABELS[kind] ? `${ANDROID_LABELS[kind]}: ${value}` : '';
  }

  // Apple writes a date that has no year as one in 1604, and a label as _$!<Anniversary>!$_.
  const text = textOf(property).replace(/^(1604|-)-(?=\d\d-\d\d$)/, '--');
  const own = group && textOf(all.find((other) => other.name === 'x-ablabel' && other.group === group));
  const label = (name.startsWith('x-ab') && own?.replace(/^_\$!<|>!\$_$/g, '')) || LABELS[name];
  const [, year, month, day] = /^(\d{4}|-)-?(\d\d)-?(\d\d)$/.exec(text) ?? [];
  const shown = day ? [day, month, year].filter((part) => part !== '-').join('/') : text;
  return label && text ? `${label}: ${shown}` : '';
}

const MOST_PROPERTIES = 200;

export function readCards(cards: Card[]): Entry[] {
  return cards.map(({ line, properties: all, unreadable }) => {
    const properties = all.slice(0, MOST_PROPERTIES);
    const rankOf = ({ types }: CardProperty): number =>
      2 * Number(types.includes('cell')) + Number(types.includes('pref'));
    const each = (wanted: string): string =>
      properties
        .filter(({ name }) => name === wanted)
        .sort((a, b) => rankOf(b) - rankOf(a))
        .map((property) => textOf(property).replace(/^(tel|mailto):/i, ''))
        .join(', ');

    const values = {
      name: nameOf((wanted) => properties.find(({ name }) => name === wanted)),
      phone: each('tel'),
      email: each('email'),
      birthday: textOf(properties.find(({ name }) => name === 'bday')).replace(/^--(\d\d)(\d\d)$/, '--$1-$2'),
      notes: properties.flatMap((property) => noteOf(property, properties) || []).join('\n'),
    };
    if (all.length > MOST_PROPERTIES)
      return { line, values, doubt: 'This card is too long to be read whole' };
    return { line, values, doubt: unreadable && `This card's line ${quoted(unreadable)} could not be read` };
  });
}

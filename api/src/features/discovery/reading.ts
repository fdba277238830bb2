import { clockOf, type LinePart, type Reading } from '@nikhaar/contract';
import { lineWithout, textOf } from './line/line-without';
import type { Part } from './line/parts';
import type { Wish } from './wish';

function valuesOf(part: Part): Partial<LinePart> {
  switch (part.kind) {
    case 'salon':
      return { name: part.name };
    case 'service':
      return { name: part.treatment.name };
    case 'city':
    case 'area':
      return { name: part.places[0].name };
    case 'audience':
      return { name: part.audience };
    case 'stylist':
      return { name: part.gender };
    case 'place_kind':
      return { name: part.salonKind };
    case 'max_price':
      return { max_price: part.price };
    case 'date':
      return { date: part.date };
    case 'time': {
      const [from, to] = [part.from, part.to].map((each) => (each === undefined ? undefined : clockOf(each)));
      return { from, to };
    }
    default:
      return {};
  }
}

/** How a search's line was read, for the page to show. */
export function readingOf({ filters, parts, used, overruled, leftOut, named }: Wish): Reading {
  const line = filters.search ?? '';
  const present = (part: Part): LinePart[] =>
    part.kind === 'and' || part.kind === 'filler' || part.kind === 'near_me'
      ? []
      : [
          {
            kind: part.kind,
            text: textOf(line, part),
            without: lineWithout(line, parts, [part]),
            ...valuesOf(part),
          },
        ];

  return {
    parts: used.flatMap(present),
    overruled: overruled.map((part) => textOf(line, part)),
    left_out: named.length > 0 ? [] : leftOut.map((part) => textOf(line, part)),
    near_me: parts.some(({ kind }) => kind === 'near_me'),
  };
}

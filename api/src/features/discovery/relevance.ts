import type { Catalogue, Flags } from './catalogue/catalogue';
import type { Field } from './catalogue/keys';
import { titleKeyOf } from './catalogue/keys';
import type { Listing } from './catalogue/listings';
import type { Part } from './line/parts';

type Merit = [field: Field, keys: readonly string[], points: number];

/** What makes one salon a better answer to a part of the line than another that also has it. */
function meritsFor(part: Part): Merit[] {
  switch (part.kind) {
    case 'salon':
      return [['title', [titleKeyOf(part.words)], 20]];
    case 'word':
      return [
        ['name', part.forms, 8],
        ['locality', part.forms, 4],
      ];
    case 'area':
      return [['locality', part.places.map(({ key }) => key), 8]];
    case 'service': {
      const keys = [part.treatment.name];
      return [
        ['offers', keys, 4],
        ['named', keys, 2],
        ['mostly', keys, 1],
      ];
    }
    case 'audience':
      return part.audience === 'everyone'
        ? [
            ['serves', ['women'], 1],
            ['serves', ['men'], 1],
          ]
        : [['serves', [part.audience], 3]];
    case 'place_kind':
      return [['named', part.salonKind === 'spa' ? ['Spa'] : [], 1]];
    default:
      return [];
  }
}

/** The best match first. Salons that match equally keep their order. */
export function byRelevance(
  catalogue: Catalogue,
  salons: readonly Listing[],
  parts: readonly Part[],
): readonly Listing[] {
  const merits = parts
    .flatMap(meritsFor)
    .map(([field, keys, points]): [Flags, number] => [catalogue.having([field], keys), points]);
  if (merits.length === 0) return salons;

  const byPoints: Listing[][] = [];
  for (const listing of salons) {
    let total = 0;
    for (const [flags, points] of merits) if (flags[listing.id]) total += points;
    byPoints[total] ??= [];
    byPoints[total]?.push(listing);
  }
  return ([] as Listing[]).concat(...byPoints.filter(Boolean).reverse());
}

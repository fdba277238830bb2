import { findSalons, paths } from '@nikhaar/contract';
import { describe, expect, it } from 'vitest';
import { type Filters, NO_FILTERS, paramsFor, readFilters, searchFor } from './filters';

const read = (query: string) => readFilters(new URLSearchParams(query), '2027-01-15');
const addressOf = (filters: Filters) => paths.findSalons(paramsFor(filters));

describe("the listing's address", () => {
  it('is bare when nothing is filtered', () => {
    expect(addressOf(read('city=all&service=All&search=&sort=rating&order=desc&page=1'))).toBe(
      '/find-salons',
    );
  });

  it('keeps every filter', () => {
    const query =
      'city=mumbai&service=haircut+%26+styling&category=hair&search=hill+road&date=2027-01-15&from=12%3A00&to=17%3A00&max_price=0&audience=men&sort=price&order=desc&page=2';
    expect(addressOf(read(query))).toBe(`/find-salons?${query}`);
  });

  it('finds the proper name of a city, a service and a category', () => {
    expect(read('city=+BOMBAY&service=hair+colouring&category=nails')).toMatchObject({
      city: 'Mumbai',
      service: 'Hair Coloring',
      category: 'Nail',
    });
  });

  it('sorts names upwards and ratings downwards unless told otherwise', () => {
    expect(['sort=name', 'sort=reviews', 'order=asc'].map((query) => read(query).order)).toEqual([
      'asc',
      'desc',
      'asc',
    ]);
  });

  it('asks for the best match of a typed line, until a sort is chosen', () => {
    expect(searchFor(read('search=facial'))).toMatchObject({ sort: undefined, order: undefined });
    expect(searchFor(read('search=facial&sort=rating'))).toMatchObject({ sort: 'rating', order: 'desc' });
    expect(addressOf(read('search=facial&sort=rating'))).toBe('/find-salons?search=facial&sort=rating');
  });

  it.each([
    'date=2027-02-30',
    'date=2027-01-14',
    'from=25:00&to=soon',
    'max_price=-5',
    'max_price=1e9',
    'audience=cats',
    'sort=constructor&order=up',
    'page=0',
    'page=99999999999',
  ])('ignores %s', (query) => {
    expect(read(query)).toEqual(NO_FILTERS);
  });

  it('never asks the API for something that it would refuse', () => {
    const long = 'x'.repeat(500);
    const search = searchFor(read(`city=${long}&service=${long}&category=${long}&search=${long}&page=99999`));
    expect(findSalons.query.safeParse(search).error).toBeUndefined();
  });
});

// Each server keeps its own file of counts, so that no two write one key. The watch adds them up.
import type { Watch } from '@nikhaar/contract';
import * as z from 'zod/mini';
import { inBatches, type Store } from '../store';

const failure = z.object({
  visitor: z.string(),
  /** A keyed hash, and no address. */
  network: z.string(),
  side: z.enum(['browser', 'server']),
  page: z.string(),
});
export type Failure = z.output<typeof failure>;

const tallies = z.record(
  z.string(),
  z.object({ visitors: z.int(), networks: z.int(), claims: z.int(), failures: z.array(failure) }),
);
/**
 * By version: how many visitors opened it, from how many networks, and those of them who met an error. `claims` is
 * how many browsers said so, before the bound on each network.
 */
export type Tallies = z.output<typeof tallies>;
export type Tally = Tallies[string];

const folderOf = (name: string): string => `remotes/watches/${name}/`;

export function saveTallies(
  store: Store,
  name: string,
  watch: Watch,
  server: string,
  own: Tallies,
): Promise<void> {
  return store.put(`${folderOf(name)}${watch.id}/${server}.json`, JSON.stringify(own));
}

/** Gives a function from a version to what all servers have counted for it. */
export async function readTallies(
  store: Store,
  name: string,
  watch: Watch,
): Promise<(version: string) => Tally> {
  const all: Tallies[] = [];
  await inBatches(await store.list(`${folderOf(name)}${watch.id}/`), async (key) =>
    all.push(tallies.parse(JSON.parse(String((await store.get(key)) ?? '{}')))),
  );
  return (version) => {
    const own = all.flatMap((server) => server[version] ?? []);
    return {
      visitors: own.reduce((sum, { visitors }) => sum + visitors, 0),
      networks: own.reduce((sum, { networks }) => sum + networks, 0),
      claims: own.reduce((sum, { claims }) => sum + claims, 0),
      failures: [
        ...new Map(own.flatMap(({ failures }) => failures).map((one) => [one.visitor, one])).values(),
      ],
    };
  };
}

/** Removes the counts of all of a remote's watches, since a server may save once more after one has ended. */
export async function clearTallies(store: Store, name: string): Promise<void> {
  await inBatches(await store.list(folderOf(name)), (key) => store.remove(key));
}

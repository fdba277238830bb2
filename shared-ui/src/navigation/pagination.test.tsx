import { find, follow, pageOf, seeAddress, seeNo, usePages } from '@nikhaar/shell/testing';
import { useSearchParams } from 'react-router';
import { it } from 'vitest';
import { Pagination, pageIn } from './pagination';

function List() {
  const [params] = useSearchParams();
  return <Pagination page={pageIn(params)} perPage={10} total={21} />;
}

const { open } = usePages(pageOf(List));

it('keeps the rest of the address, and stops at both ends', async () => {
  await open('/?sort=name&page=soon');
  await find('link', 'Page 1', { current: 'page' });
  await seeNo('link', 'Previous page');

  await follow('Page 3');
  await seeAddress('/?sort=name&page=3');
  await seeNo('link', 'Next page');
  await follow('Page 1');
  await seeAddress('/?sort=name');
});

it('leads back from beyond the last page', async () => {
  await open('/?page=9');
  await follow('Previous page');
  await seeAddress('/?page=3');
});

import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { styled } from 'styled-components';
import { useT } from '../language/use-t';
import { color } from '../theme/tokens';
import { pageNumbers } from './page-numbers';

const Row = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 2px;
  margin-top: 32px;

  a {
    display: grid;
    place-items: center;
    min-width: 44px;
    height: 44px;
    border-radius: 50%;
    font-weight: 600;
  }

  a:hover {
    background: ${color.sand};
  }

  a[aria-current] {
    background: ${color.plum};
    color: ${color.surface};
  }
`;

interface PaginationProps {
  page: number;
  perPage: number;
  total: number;
  /** The query to keep, for a page whose filters can be a moment ahead of its address. */
  params?: URLSearchParams;
  /** For a list that is not the whole page, and scrolls itself into view in `onNavigate`. */
  preventScrollReset?: boolean;
  onNavigate?: () => void;
}

/** Links that set `page` in the present address and keep the rest of it. */
export function Pagination({
  page,
  perPage,
  total,
  params,
  preventScrollReset,
  onNavigate,
}: PaginationProps): ReactNode {
  const t = useT();
  const { pathname, search } = useLocation();
  const pageCount = Math.ceil(total / perPage);
  if (pageCount <= 1) return null;

  function linkTo(target: number, label: string, content: ReactNode): ReactNode {
    const query = new URLSearchParams(params ?? search);
    if (target === 1) query.delete('page');
    else query.set('page', String(target));
    return (
      <Link
        to={{ pathname, search: query.toString() }}
        aria-label={label}
        aria-current={target === page ? 'page' : undefined}
        preventScrollReset={preventScrollReset}
        onClick={onNavigate}
      >
        {content}
      </Link>
    );
  }

  return (
    <Row aria-label={t('Pages')}>
      {page > 1 && linkTo(Math.min(page - 1, pageCount), t('Previous page'), <ChevronLeft size={18} />)}
      {pageNumbers(page, pageCount).map((number, index, numbers) => (
        <Fragment key={number}>
          {number - (numbers[index - 1] ?? 0) > 1 && <span aria-hidden>…</span>}
          {linkTo(number, t('Page {number}', { number }), number)}
        </Fragment>
      ))}
      {page < pageCount && linkTo(page + 1, t('Next page'), <ChevronRight size={18} />)}
    </Row>
  );
}

/** The page that an address asks for. Anything that is not a page number means the first. */
export function pageIn(params: URLSearchParams): number {
  const typed = params.get('page') ?? '';
  return /^[1-9]\d{0,4}$/.test(typed) ? Number(typed) : 1;
}

import {
  DEFAULT_PER_PAGE,
  endOneSession,
  endOtherSessions,
  isApiError,
  listSessions,
  type UserSession,
} from '@nikhaar/contract';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { Button } from '../../actions/button';
import { apiQuery } from '../../data/api-query';
import { useWrite } from '../../data/use-write';
import { ErrorState } from '../../feedback/error-state';
import { Skeleton } from '../../feedback/skeleton';
import { Tag } from '../../labels/tag';
import { useT } from '../../language/use-t';
import { Muted } from '../../layout/typography';
import { Pagination, pageIn } from '../../navigation/pagination';
import { color } from '../../theme/tokens';
import { SettingsFields } from './settings-section';

const Row = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 12px;

  & + & {
    margin-top: 12px;
    padding-top: 12px;
    border-top: 1px solid ${color.line};
  }
`;

export function SessionList(): ReactNode {
  const t = useT();
  const nameOf = ({ device }: UserSession): string => device ?? t('Unknown device');
  const write = useWrite({ refreshOnFailure: true });
  const page = pageIn(useSearchParams()[0]);
  const { data, error, refetch } = useQuery({
    ...apiQuery(listSessions, { query: { page } }),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
  const end = useMutation({
    mutationFn(session: UserSession | 'others') {
      const done = (): void =>
        toast({
          kind: 'success',
          title:
            session === 'others'
              ? t('Logged out on your other devices')
              : t('Logged out: {device}', { device: nameOf(session) }),
        });
      return session === 'others'
        ? write(endOtherSessions, {}, done)
        : write(endOneSession, { params: { id: session.id } }, done);
    },
    onError(failure): void {
      if (isApiError(failure, 404)) toast({ kind: 'info', title: t('That device was already logged out') });
      else toast({ kind: 'error', title: t('Logout failed'), text: t.error(failure) });
    },
  });

  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton $height="96px" />;
  if (page > 1 && data.items.length === 0) return <Navigate to={{ search: '' }} replace />;

  const isEnding = (session: UserSession | 'others'): boolean => end.isPending && end.variables === session;
  return (
    <SettingsFields>
      <ul>
        {data.items.map((session) => (
          <Row key={session.id}>
            <div>
              <strong>{nameOf(session)}</strong>
              <Muted>{t('Logged in on {date}', { date: t.date(session.created_at) })}</Muted>
              {!session.current && session.last_seen_at && (
                <Muted>{t('Last used {dateTime}', { dateTime: t.dateTime(session.last_seen_at) })}</Muted>
              )}
            </div>
            {session.current ? (
              <Tag $tone="success">{t('This device')}</Tag>
            ) : (
              <Button
                variant="outline"
                size="small"
                aria-label={t('Log Out {device}', { device: nameOf(session) })}
                busy={isEnding(session)}
                onClick={() => end.mutate(session)}
              >
                {t('Log Out')}
              </Button>
            )}
          </Row>
        ))}
      </ul>
      <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={data.total} preventScrollReset />
      {data.total > 1 && (
        <Button variant="outline" busy={isEnding('others')} onClick={() => end.mutate('others')}>
          {t('Log Out All Other Devices')}
        </Button>
      )}
    </SettingsFields>
  );
}

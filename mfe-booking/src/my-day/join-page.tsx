import { acceptStylistLink, getStylistLink, INVITATION_DAYS, isApiError, paths } from '@nikhaar/contract';
import { Button, EmptyState, ErrorState, PageSpinner } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { Page } from './frame';

export function Component(): ReactNode {
  const { token = '' } = useParams();
  const { user } = useSession();
  const input = { params: { token } };
  const { data: link, error, refetch } = useQuery(apiQueryOrNull(getStylistLink, input));
  const accept = useChange((write) => write(acceptStylistLink, input), {
    done: { title: 'You have joined' },
  });

  function content(): ReactNode {
    if (link === null || isApiError(error, 400)) {
      return (
        <EmptyState
          titleAs="h1"
          title="This link no longer works"
          text={`An invitation works once, for ${INVITATION_DAYS} days. Ask the salon's owner for a new one.`}
        />
      );
    }
    if (!link) return error ? <ErrorState titleAs="h1" error={error} onRetry={refetch} /> : <PageSpinner />;
    if (link.accepted) return <Navigate replace to={paths.myDay({ salon: link.salon_id })} />;
    return (
      <EmptyState
        titleAs="h1"
        title={`Join ${link.salon_name}`}
        text={`Your account, ${user?.username}, will show the appointments and earnings of ${link.staff_name}.`}
      >
        <Button busy={accept.isPending} onClick={() => accept.mutate()}>
          Join as {link.staff_name}
        </Button>
      </EmptyState>
    );
  }

  return (
    <Page>
      <PageMeta title="Join your salon" noindex />
      {content()}
    </Page>
  );
}

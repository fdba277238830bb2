import { acceptDeskLink, type CallOutput, getDeskLink, INVITATION_DAYS, paths } from '@nikhaar/contract';
import { Button, ButtonLink, Card, EmptyState } from '@nikhaar/shared-ui';
import { toastDone, toastFailure } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull, UNREFRESHED, useWrite } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { Loaded } from '../kit/loaded';

function Invitation({ token, link }: { token: string; link: CallOutput<typeof getDeskLink> }): ReactNode {
  const navigate = useNavigate();
  const write = useWrite();
  const diary = paths.diary({ salon: link.salon_id });
  const join = useMutation({
    mutationFn: () => write(acceptDeskLink, { params: { token } }),
    async onSuccess() {
      toastDone({ title: 'You have joined', text: link.salon_name });
      await navigate(diary, { replace: true });
    },
    onError: (error) => toastFailure(error),
  });

  if (link.has_access) {
    return (
      <EmptyState titleAs="h1" title={`You already have access to ${link.salon_name}`}>
        <ButtonLink to={diary}>Open the Diary</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <EmptyState
      titleAs="h1"
      title={`Join ${link.salon_name}`}
      text={`You are invited to work the desk of this salon in ${link.city}: its diary, clients and checkout.`}
    >
      <Button busy={join.isPending} onClick={() => join.mutate()}>
        Join the Desk
      </Button>
    </EmptyState>
  );
}

export function Component(): ReactNode {
  const { token = '' } = useParams();
  // Joining uses the link up, which would show here as a failure.
  const query = useQuery({ ...apiQueryOrNull(getDeskLink, { params: { token } }), ...UNREFRESHED });
  return (
    <Card>
      <PageMeta title="Join a salon's desk" noindex />
      <Loaded query={query}>
        {(link) =>
          link ? (
            <Invitation token={token} link={link} />
          ) : (
            <EmptyState
              titleAs="h1"
              title="This link no longer works"
              text={`An invitation works once, for ${INVITATION_DAYS} days. Ask the salon's owner for a new one.`}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

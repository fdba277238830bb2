import {
  addressOf,
  type CalendarFeed,
  createCalendarFeed,
  listCalendarFeeds,
  type Member,
  readCalendarFeed,
  revokeCalendarFeed,
  type Salon,
} from '@nikhaar/contract';
import { Button, formatDate, Muted } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Entry, Words } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { ShareLinkDialog } from './share-link-dialog';

interface FeedEntryProps {
  salon: Salon;
  member?: Member;
  feeds: CalendarFeed[];
}

function FeedEntry({ salon, member, feeds }: FeedEntryProps): ReactNode {
  const staff_id = member?.id ?? null;
  const name = member?.name ?? 'The whole salon';
  const feed = feeds.find((each) => each.staff_id === staff_id);
  const [token, setToken] = useState<string>();
  const create = useChange(
    (write) =>
      write(createCalendarFeed, { params: { id: salon.id }, body: { staff_id } }, (link) =>
        setToken(link.token),
      ),
    { done: { title: 'Calendar link created' } },
  );
  const revoke = useChange((write, id: number) => write(revokeCalendarFeed, { params: { id } }), {
    done: { title: 'Calendar link revoked' },
  });
  const action = feed ? 'Revoke Link' : 'Get Link';

  return (
    <Entry>
      <Words>
        <strong>{name}</strong>
        <Muted>{feed ? `Shared since ${formatDate(feed.created_at)}` : 'Not shared'}</Muted>
      </Words>
      <Button
        variant="ghost"
        aria-label={`${action}: ${name}`}
        busy={create.isPending || revoke.isPending}
        onClick={() => (feed ? revoke.mutate(feed.id) : create.mutate())}
      >
        {action}
      </Button>
      {token && (
        <ShareLinkDialog
          title="Subscribe to this link"
          label="Calendar link"
          hint="In a calendar app, add a calendar from a URL. The link is not shown again. Whoever has it sees clients' names and services."
          link={location.origin + addressOf(readCalendarFeed, { params: { token } })}
          intro={`Add this to your calendar app for the appointments at ${salon.name}`}
          onClose={() => setToken(undefined)}
        />
      )}
    </Entry>
  );
}

export function CalendarFeeds({ salon, members }: { salon: Salon; members: Member[] }): ReactNode {
  const query = useQuery(apiQuery(listCalendarFeeds, { params: { id: salon.id } }));
  return (
    <Section
      title="Calendar feeds"
      text="A private link that shows appointments in Google, Apple or Outlook calendars. Those apps can take hours to show a change."
    >
      <Loaded query={query}>
        {(feeds) => (
          <ul>
            <FeedEntry salon={salon} feeds={feeds} />
            {members.map((member) => (
              <FeedEntry key={member.id} salon={salon} member={member} feeds={feeds} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

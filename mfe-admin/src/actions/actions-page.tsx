import { type AdminAction, listAdminActions } from '@nikhaar/contract';
import { EmptyState, formatDate, formatTime, Muted, PageHeader } from '@nikhaar/shared-ui';
import { PagedList, Row, RowDetails, UserText, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FRESH } from '../kit/use-admin-action';

const VERBS: Record<AdminAction['action'], string> = {
  approve: 'approved',
  turn_down: 'turned down',
  suspend: 'suspended',
  reinstate: 'reinstated',
  hide: 'hid',
  show: 'restored',
  dismiss_report: 'dismissed the report on',
  mark_paid: 'recorded a payment from',
  grant_trial: 'granted a trial to',
};

const SUBJECTS: Record<AdminAction['subject_type'], string> = {
  salon: 'the salon',
  user: 'the account of',
  review: 'a review of',
};

/** Their note is an invoice's number or a date, and not a reason. */
const ABOUT_BILLING = ['mark_paid', 'grant_trial'];

function ActionRow({ action }: { action: AdminAction }): ReactNode {
  const { admin_name, subject_type, subject_name, reason, created_at } = action;
  return (
    <Row>
      <RowDetails>
        <p>
          {admin_name} {VERBS[action.action]}{' '}
          {subject_name ? SUBJECTS[subject_type] : 'a review, since deleted'} <strong>{subject_name}</strong>
        </p>
        {reason && (
          <Muted as={UserText}>{ABOUT_BILLING.includes(action.action) ? reason : `Reason: ${reason}`}</Muted>
        )}
      </RowDetails>
      <Muted as="time" dateTime={created_at}>
        {formatDate(created_at)}, {formatTime(created_at)}
      </Muted>
    </Row>
  );
}

export function Component(): ReactNode {
  const { page } = useFilters();
  const actions = useQuery({ ...apiQuery(listAdminActions, { query: { page } }), ...FRESH });
  const empty = (
    <EmptyState title="Nothing recorded yet" text="Approvals, suspensions and hidden reviews appear here." />
  );

  return (
    <>
      <PageMeta title="Admin Actions" noindex />
      <PageHeader title="Admin Actions" subtitle="Who did what, and why. The record cannot be edited." />
      <PagedList label="Admin actions" query={actions} empty={empty}>
        {(action) => <ActionRow action={action} />}
      </PagedList>
    </>
  );
}

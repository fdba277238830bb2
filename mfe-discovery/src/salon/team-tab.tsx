import { listMembers, paths, type Salon } from '@nikhaar/contract';
import { ButtonLink, Card, ErrorState, Muted, PageSpinner, text, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { MemberPhoto, MemberWork } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Members = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
  gap: 16px;
  margin-top: 20px;
`;

const Profile = styled(Card)`
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: 12px;
  overflow-wrap: anywhere;

  > a {
    margin-top: auto;
  }
`;

const Person = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;

  h2 {
    font-size: ${text.h3};
  }
`;

export function TeamTab({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const { data: team, error, refetch } = useQuery(apiQuery(listMembers, { params: { id: salon.id } }));
  if (!team) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;

  return (
    <Members>
      {team.length === 0 && <Muted as="li">{t('This salon has not added its team yet.')}</Muted>}
      {team.map((member) => (
        <Profile as="li" key={member.id}>
          <Person>
            <MemberPhoto member={member} size={64} />
            <div>
              <h2>{member.name}</h2>
              {member.title && <Muted>{member.title}</Muted>}
            </div>
          </Person>
          {member.about && <p>{member.about}</p>}
          <MemberWork member={member} />
          {salon.is_active && member.service_ids.length > 0 && (
            <ButtonLink
              variant="outline"
              to={paths.book(salon.id, { staff: member.id })}
              aria-label={t('Book with {name}', { name: member.name })}
            >
              {t('Book')}
            </ButtonLink>
          )}
        </Profile>
      ))}
    </Members>
  );
}

import { paths } from '@nikhaar/contract';
import { Muted, TextLink } from '@nikhaar/shared-ui';
import { useSession } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Panel } from '../reports/panel';

const Facts = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: 12px 48px;
  overflow-wrap: anywhere;
`;

export function AccountDetails(): ReactNode {
  const { user } = useSession();
  if (!user) return null;

  const facts = {
    Name: user.name,
    Username: user.username,
    Email: user.email,
    Phone: user.phone_display ?? 'Not added',
  };
  return (
    <Panel title="Account Details" action={<TextLink to={paths.ownerSettings}>Edit Details</TextLink>}>
      <Facts>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <Muted as="dt">{label}</Muted>
            <dd>{value}</dd>
          </div>
        ))}
      </Facts>
    </Panel>
  );
}

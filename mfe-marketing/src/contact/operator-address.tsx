import type { Content } from '@nikhaar/contract';
import type { ReactNode } from 'react';

export function OperatorAddress({ operator }: { operator: NonNullable<Content['operator']> }): ReactNode {
  const { name, address, email, grievance_officer } = operator;
  return (
    <address>
      <p>
        <strong>{name}</strong>
      </p>
      <p>{address}</p>
      {grievance_officer && <p>Grievance officer: {grievance_officer}</p>}
      <p>
        <a href={`mailto:${email}`}>{email}</a>
      </p>
    </address>
  );
}

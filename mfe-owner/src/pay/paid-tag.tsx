import type { MemberPay } from '@nikhaar/contract';
import { Tag } from '@nikhaar/shared-ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';

export function PaidTag({ paid }: Pick<MemberPay, 'paid'>): ReactNode {
  return paid ? (
    <Tag $tone="success">
      <Lock size={12} />
      Paid
    </Tag>
  ) : (
    <Tag>Not paid</Tag>
  );
}

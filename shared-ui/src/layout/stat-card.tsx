import { ArrowRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TextLink } from '../actions/text-link';
import { color, text } from '../theme/tokens';
import { Card } from './card';
import { Muted } from './typography';

const Frame = styled(Card)<{ $highlight?: boolean }>`
  display: grid;
  align-content: space-between;
  gap: 4px;
  padding: 16px 20px;
  font-size: ${text.small};
  ${({ $highlight }) => $highlight && `border-color: ${color.pendingEdge}; background: ${color.pendingFill};`}
`;

const Row = styled.div<{ $wrap?: boolean }>`
  display: flex;
  justify-content: space-between;
  gap: 0 8px;
  ${({ $wrap }) => $wrap && 'flex-wrap: wrap; align-items: baseline;'}
`;

const Value = styled.strong`
  font-size: ${text.h2};
  line-height: 1.3;
`;

interface StatCardProps {
  label: string;
  value: ReactNode;
  icon: LucideIcon;
  action?: { label: string; to: string };
  /** Marks a figure that needs attention. */
  highlight?: boolean;
}

export function StatCard({ label, value, icon: Icon, action, highlight }: StatCardProps): ReactNode {
  return (
    <Frame role="group" aria-label={label} $highlight={highlight}>
      <Row>
        <Muted>{label}</Muted>
        <Icon size={20} color={color.brass} />
      </Row>
      <Row $wrap>
        <Value>{value}</Value>
        {action && (
          <TextLink to={action.to}>
            {action.label}
            <ArrowRight />
          </TextLink>
        )}
      </Row>
    </Frame>
  );
}

import {
  Button,
  color,
  formatRupees,
  Muted,
  media,
  Notice,
  radius,
  shadow,
  size,
  text,
} from '@nikhaar/shared-ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { describeDifference } from '../day-book/book';
import { Words } from '../kit/layout';
import type { ClosingForm } from './use-closing';

/** On a phone the bar takes the place of the dashboard's tabs. */
const Room = createGlobalStyle`
  ${media.phone} {
    html:root { --bottom-bar: calc(128px + env(safe-area-inset-bottom)); }
    body nav[data-bottom-bar] { display: none; }
  }
`;

const Bar = styled.div`
  position: sticky;
  bottom: 0;
  z-index: 1;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 16px;
  padding: 12px ${size.gutter};
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.raised};
  line-height: 1.3;

  > strong {
    font-size: 24px;
  }

  [role='alert'] {
    flex-basis: 100%;
  }

  ${media.phone} {
    position: fixed;
    inset: auto 0 0;
    padding-bottom: calc(12px + env(safe-area-inset-bottom));
    border-width: 1px 0 0;
    border-radius: ${radius.card} ${radius.card} 0 0;

    button {
      flex-basis: 100%;
    }
  }

  @media print {
    display: none;
  }
`;

const Wrong = styled.p`
  color: ${color.cancelled};
  font-size: ${text.small};
`;

export function CloseBar({ closing, isToday }: { closing: ClosingForm; isToday: boolean }): ReactNode {
  const { form, id, difference, left } = closing;
  return (
    <Bar>
      <Room />
      {form.formError && <Notice kind="error">{form.formError}</Notice>}
      <Words>
        <strong>Left for {isToday ? 'tomorrow' : 'the next day'}</strong>
        {difference ? (
          <Wrong>{[describeDifference(difference), form.watch('reason')].filter(Boolean).join(' · ')}</Wrong>
        ) : (
          <Muted>{difference === 0 ? 'No difference' : 'Count the cash first'}</Muted>
        )}
      </Words>
      {left !== undefined && <strong>{formatRupees(left)}</strong>}
      <Button type="submit" form={id} size="large" busy={form.formState.isSubmitting && !closing.question}>
        <Lock />
        Close Day
      </Button>
    </Bar>
  );
}

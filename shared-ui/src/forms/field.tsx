import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { Muted } from '../layout/typography';
import { color, text } from '../theme/tokens';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

const Frame = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 6px;

  > label {
    font-size: ${text.small};
    font-weight: 600;
  }
`;

export const FieldError = styled.p.attrs({ role: 'alert' })`
  color: ${color.cancelled};
  font-size: ${text.small};
`;

interface FrameProps extends Partial<FieldProps> {
  id?: string;
  children: (control: ControlProps) => ReactNode;
}

/** Ties a label, a hint and an error to the control that `children` renders. */
export function Field({ id: givenId, label, hint, error, className, children }: FrameProps): ReactNode {
  const ownId = useId();
  const id = givenId ?? ownId;
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  return (
    <Frame className={className}>
      {label && <label htmlFor={id}>{label}</label>}
      {children({
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': describedBy || undefined,
      })}
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
      {hint && <Muted id={`${id}-hint`}>{hint}</Muted>}
    </Frame>
  );
}

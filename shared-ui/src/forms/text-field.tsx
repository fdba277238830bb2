import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { controlStyles } from './control-styles';
import { Field, type FieldProps } from './field';

const Control = styled.input`
  ${controlStyles}
`;

export function TextField({
  id,
  label,
  hint,
  error,
  className,
  ...rest
}: FieldProps & ComponentProps<'input'>): ReactNode {
  return (
    <Field {...{ id, label, hint, error, className }}>
      {(control) => <Control {...control} {...rest} />}
    </Field>
  );
}

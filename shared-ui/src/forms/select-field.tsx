import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { controlStyles, selectArrow } from './control-styles';
import { Field, type FieldProps } from './field';

const Control = styled.select`
  ${controlStyles}
  ${selectArrow}
`;

export function SelectField({
  id,
  label,
  hint,
  error,
  className,
  ...rest
}: FieldProps & ComponentProps<'select'>): ReactNode {
  return (
    <Field {...{ id, label, hint, error, className }}>
      {(control) => <Control {...control} {...rest} />}
    </Field>
  );
}

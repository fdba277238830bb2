import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { controlStyles } from './control-styles';
import { Field, type FieldProps } from './field';

const Control = styled.textarea`
  ${controlStyles}
  padding-block: 12px;
  resize: vertical;
`;

export function TextAreaField({
  id,
  label,
  hint,
  error,
  className,
  ...rest
}: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field {...{ id, label, hint, error, className }}>
      {(control) => <Control rows={4} {...control} {...rest} />}
    </Field>
  );
}

import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { IconButton } from '../actions/icon-button';
import { useT } from '../language/use-t';
import { controlStyles } from './control-styles';
import { Field, type FieldProps } from './field';

const Frame = styled.div`
  position: relative;

  input {
    ${controlStyles}
    padding-right: 48px;
  }

  button {
    position: absolute;
    top: 2px;
    right: 2px;
  }
`;

type PasswordFieldProps = FieldProps & Omit<ComponentProps<'input'>, 'type'>;

export function PasswordField({ id, label, hint, error, className, ...rest }: PasswordFieldProps): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(false);
  return (
    <Field {...{ id, label, hint, error, className }}>
      {(control) => (
        <Frame>
          <input
            type={shown ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            {...control}
            {...rest}
          />
          <IconButton
            variant="ghost"
            label={shown ? t('Hide password') : t('Show password')}
            onClick={() => setShown(!shown)}
          >
            {shown ? <EyeOff /> : <Eye />}
          </IconButton>
        </Frame>
      )}
    </Field>
  );
}

import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { isApiError } from '@nikhaar/contract';
import { useMutation } from '@tanstack/react-query';
import type { FormEventHandler } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  get,
  type Path,
  type UseFormReturn,
  useForm,
} from 'react-hook-form';
import type * as z from 'zod/mini';
import { useT } from '../language/use-t';

interface CallFormOptions<Values> {
  defaultValues: DefaultValues<Values>;
  /** Gets the values as typed, once they pass the schema. It makes the call, and may throw its refusal. */
  onSubmit: (values: Values) => Promise<unknown>;
  /** Hears of every failure, for a form that also shows a toast. */
  onError?: (error: unknown) => void;
}

export interface CallForm<Values extends FieldValues> extends UseFormReturn<Values> {
  /** For the form's `onSubmit`. */
  submit: FormEventHandler;
  /** Spread into a field: its registration and its error. */
  field: (
    name: Path<Values>,
  ) => ReturnType<UseFormReturn<Values>['register']> & { error: string | undefined };
  /** A failure that belongs to no field. */
  formError: string | undefined;
}

/** A form that checks its values with a call's body schema, and shows the server's refusals on its fields. */
export function useCallForm<Values extends FieldValues>(
  call: { body: z.ZodMiniType<unknown, Values> },
  { defaultValues, onSubmit, onError }: CallFormOptions<NoInfer<Values>>,
): CallForm<Values> {
  const t = useT();
  const form = useForm<Values>({
    defaultValues,
    resolver: standardSchemaResolver(call.body, undefined, { raw: true }),
  });
  const { errors } = form.formState;
  // As a mutation, a 401 reaches the shell, which signs the user in again. Nothing typed stays in the cache.
  const { mutateAsync: send } = useMutation({ mutationFn: (values: Values) => onSubmit(values), gcTime: 0 });

  function showFailure(error: unknown): void {
    const refused = Object.entries((isApiError(error) && error.errors) || {});
    const onFields = refused.filter(([name]) => get(form.getValues(), name) !== undefined);
    for (const [index, [name, message]] of onFields.entries()) {
      form.setError(
        name as Path<Values>,
        { message: t.fieldError(message, error) },
        { shouldFocus: index === 0 },
      );
    }
    if (onFields.length === 0) form.setError('root', { message: t.error(error) });
    onError?.(error);
  }

  return {
    ...form,
    submit: form.handleSubmit((values) => send(values).catch(showFailure)),
    field(name) {
      const message = form.getFieldState(name, form.formState).error?.message;
      return { ...form.register(name), error: message && t.fieldError(message) };
    },
    formError: errors.root?.message,
  };
}

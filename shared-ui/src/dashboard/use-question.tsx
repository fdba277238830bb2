import { ConfirmDialog } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';

export interface Question {
  title: string;
  text: string;
  confirmLabel: string;
}

type Asked = Question & { answer: (isSure: boolean) => void };

/** For a change that is allowed but is often a slip: a function that asks first, and the dialog to render. */
export function useQuestion(): [ask: (question: Question) => Promise<boolean>, dialog: ReactNode] {
  const [asked, setAsked] = useState<Asked>();

  const ask = (question: Question): Promise<boolean> =>
    new Promise<boolean>((answer) => setAsked({ ...question, answer })).finally(() => setAsked(undefined));

  return [
    ask,
    asked && (
      <ConfirmDialog
        open
        title={asked.title}
        confirmLabel={asked.confirmLabel}
        cancelLabel="Go Back"
        onConfirm={() => asked.answer(true)}
        onClose={() => asked.answer(false)}
      >
        <p>{asked.text}</p>
      </ConfirmDialog>
    ),
  ];
}

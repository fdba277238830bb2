import { paths, type Visit } from '@nikhaar/contract';
import { ConfirmDialog, errorMessage } from '@nikhaar/shared-ui';
import { useNow, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { useNavigate } from 'react-router';
import { useRights } from '../../kit/use-rights';
import { UndoDialog } from '../../sales/undo-dialog';
import { type ActionItem, actionItems } from './action-items';
import { clashIn } from './desk-notices';
import { MoveDialog, type MoveDraft } from './move-dialog';
import { RepeatDialog } from './repeat-dialog';
import { type Change, type Question, questionBefore, sendChange } from './visit-changes';

interface Actions {
  itemsFor: (visit: Visit) => ActionItem[];
  /** Makes a change, after asking where it calls for that. */
  ask: (change: Change) => void;
  move: (draft: MoveDraft) => void;
  isBusy: (visit: Visit) => boolean;
}

const ActionsContext = createContext<Actions | null>(null);

export function useVisitActions(): Actions {
  const actions = use(ActionsContext);
  if (!actions) throw new Error('useVisitActions needs VisitActions around it.');
  return actions;
}

/** Holds the dialogs above the rows, so that a live refresh that takes a row away does not take its dialog. */
export function VisitActions({ children }: { children: ReactNode }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const now = useNow();
  const rightsAt = useRights();
  const [question, setQuestion] = useState<Question>();
  const [draft, setDraft] = useState<MoveDraft>();
  const [repeating, setRepeating] = useState<Visit>();
  const [undoing, setUndoing] = useState<{ change: Change; saleId: number }>();
  const navigate = useNavigate();

  const { mutate, isPending, variables } = useMutation({
    mutationFn: (change: Change) => sendChange(write, change),
    onError(error, change) {
      const clash = clashIn(error);
      if (clash && change.kind === 'length') {
        const forced = { ...change, override: clash };
        setQuestion({
          change: forced,
          title: 'That runs into another appointment',
          text: clash,
          yes: 'Add Anyway',
          no: 'Leave It',
        });
      } else {
        toast({
          kind: 'error',
          title: 'Error',
          text: errorMessage(error, 'Failed to update status. Please try again.'),
        });
      }
    },
  });

  function ask(change: Change): void {
    const first = questionBefore(change, now);
    const saleId = change.visit.sale_id;
    if (change.kind === 'undo' && saleId) setUndoing({ change, saleId });
    else if (first) setQuestion(first);
    else mutate(change);
  }

  const actions: Actions = {
    itemsFor: (visit) =>
      actionItems(visit, now, {
        ask,
        mayUndo: rightsAt(visit.salon_id).may_undo,
        move: () => setDraft({ visit }),
        repeat: setRepeating,
        openParty: (id) => navigate(paths.ownerParty(id)),
        checkOut: () => navigate(paths.newSale({ salon: visit.salon_id, visit: visit.id })),
      }),
    ask,
    move: setDraft,
    isBusy: (visit) => isPending && variables.visit.id === visit.id,
  };

  return (
    <ActionsContext value={actions}>
      {children}
      {question && (
        <ConfirmDialog
          open
          title={question.title}
          confirmLabel={question.yes}
          cancelLabel={question.no}
          danger={question.danger}
          onClose={() => setQuestion(undefined)}
          onConfirm={() => {
            setQuestion(undefined);
            mutate(question.change);
          }}
        >
          <p>{question.text}</p>
        </ConfirmDialog>
      )}
      {draft && <MoveDialog draft={draft} onClose={() => setDraft(undefined)} />}
      {repeating && <RepeatDialog visit={repeating} onClose={() => setRepeating(undefined)} />}
      {undoing && (
        <UndoDialog
          saleId={undoing.saleId}
          onClose={() => setUndoing(undefined)}
          onConfirm={() => {
            setUndoing(undefined);
            mutate(undoing.change);
          }}
        />
      )}
    </ActionsContext>
  );
}

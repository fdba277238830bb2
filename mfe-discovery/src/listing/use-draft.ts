import { useEffect, useEffectEvent, useState } from 'react';

const PAUSE_MS = 350;

interface Draft<Value> {
  value: Value;
  set: (value: Value) => void;
  /** Commits at once what is waiting. */
  flush: () => void;
  /** Forgets what is waiting. */
  drop: () => void;
}

/** Holds a value that is being typed or dragged, and commits it when the hand pauses. */
export function useDraft<Value>(committed: Value, commit: (value: Value) => void): Draft<Value> {
  const [draft, setDraft] = useState<Value>();

  function flush(): void {
    if (draft === undefined) return;
    commit(draft);
    setDraft(undefined);
  }

  const onPause = useEffectEvent(flush);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => onPause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return { value: draft ?? committed, set: setDraft, flush, drop: () => setDraft(undefined) };
}

import { create } from 'zustand';

export interface Toast {
  kind: 'success' | 'error' | 'info' | 'warning' | 'loading';
  title: string;
  text?: string;
  action?: { label: string; to: string };
}

interface Toasts {
  current: (Toast & { id: number }) | null;
}

export const useToasts = create<Toasts>(() => ({ current: null }));

let lastId = 0;

/** Shows a toast in place of the present one. Call it from events and effects, never while rendering. */
export function toast(next: Toast): void {
  useToasts.setState({ current: { ...next, id: ++lastId } });
}

export function dismissToast(): void {
  useToasts.setState({ current: null });
}

// What a tab keeps outlives a reload, and the shell drops it when another user signs in.
// A browser that blocks storage throws on any use of it, and then keeps nothing.

export function keptInTab(slot: string): string | null {
  try {
    return sessionStorage.getItem(slot);
  } catch {
    return null;
  }
}

/** Null empties the slot. */
export function keepInTab(slot: string, text: string | null): void {
  try {
    if (text === null) sessionStorage.removeItem(slot);
    else sessionStorage.setItem(slot, text);
  } catch {}
}

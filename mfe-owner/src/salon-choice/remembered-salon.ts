const KEY = 'nikhaar.salon';

// A browser that blocks storage throws on any use of it. The choice then lives in the address alone.

export function rememberedSalonId(): number | undefined {
  try {
    return Number(localStorage.getItem(KEY)) || undefined;
  } catch {
    return undefined;
  }
}

export function rememberSalonId(id: number): void {
  try {
    localStorage.setItem(KEY, String(id));
  } catch {}
}

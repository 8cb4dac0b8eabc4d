// A browser may forbid storage, or have no room in it. The page then works on without.

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(`accrue.${key}`);
  } catch {
    return null;
  }
}

export function store(key: string, value: string): void {
  try {
    localStorage.setItem(`accrue.${key}`, value);
  } catch {
    // The address still holds what is on screen.
  }
}

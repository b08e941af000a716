class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = String(value);
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Gives this page empty storage of its own. What other pages have stored is neither used nor changed. */
export function forgetVisitor() {
  for (const area of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, area, { value: new MemoryStorage(), configurable: true });
}

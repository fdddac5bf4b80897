import { useEffect, useState } from 'react';

export function readStored<Value>(key: string, missing: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '') ?? missing;
  } catch {
    return missing;
  }
}

/** A value that outlasts a reload and is shared with other tabs, where the browser lets the page store anything. */
export function useStored<Value>(
  key: string,
  missing: Value,
): [Value, (change: (value: Value) => Value) => void] {
  const [value, setValue] = useState(() => readStored(key, missing));
  useEffect(() => {
    const reread = (event: StorageEvent): void =>
      void (event.key === key && setValue(readStored(key, missing)));
    window.addEventListener('storage', reread);
    return () => window.removeEventListener('storage', reread);
  }, [key]);
  const change = (work: (value: Value) => Value): void => {
    try {
      localStorage.setItem(key, JSON.stringify(work(readStored(key, missing))));
      setValue(readStored(key, missing));
    } catch {
      // Then it lasts until the page is closed.
      setValue(work);
    }
  };
  return [value, change];
}

/** Something that changes, read as a snapshot that stays the same object until it does. */
export abstract class Observable<Snapshot> {
  private readonly listeners = new Set<() => void>();
  private snapshot: Snapshot | undefined;

  readonly getSnapshot = (): Snapshot => {
    this.snapshot ??= this.takeSnapshot();
    return this.snapshot;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves as soon as this holds. */
  when(holds: (snapshot: Snapshot) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => void (holds(this.getSnapshot()) && resolve(unsubscribe()));
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  protected abstract takeSnapshot(): Snapshot;

  protected changed(): void {
    this.snapshot = undefined;
    for (const listener of this.listeners) listener();
  }
}

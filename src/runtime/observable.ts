export type Store<Snapshot> = Pick<Observable<Snapshot>, 'getSnapshot' | 'subscribe'>;

/** Something that changes, read as a snapshot that stays the same object until it does. */
export abstract class Observable<Snapshot> {
  private readonly listeners = new Set<() => void>();
  private cached: Snapshot | undefined;

  readonly getSnapshot = (): Snapshot => {
    this.cached ??= this.takeSnapshot();
    return this.cached;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves as soon as this holds. */
  when(holds: (snapshot: Snapshot) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!holds(this.getSnapshot())) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  protected abstract takeSnapshot(): Snapshot;

  protected changed(): void {
    this.cached = undefined;
    for (const listener of this.listeners) listener();
  }
}

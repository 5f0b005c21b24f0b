// The little of the Workers runtime that is in use: its full typings clash with the pages' DOM.
declare module 'cloudflare:workers' {
  export class DurableObject<Env> {
    protected env: Env;
    protected ctx: {
      storage: {
        get<T>(key: string): Promise<T | undefined>;
        put(key: string, value: unknown): Promise<void>;
        setAlarm(at: number): Promise<void>;
        /** Takes the alarm with it. */
        deleteAll(): Promise<void>;
      };
    };
  }
}

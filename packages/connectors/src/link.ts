import { resolveSettings, type Environment } from '@interlock/config';

/** A connection, with what it takes to fill in a setting when that is first needed. */
export interface Link<Settings = unknown> {
  readonly name: string;
  /** With every `${NAME}` as written, since a service is given only the secrets that it needs. */
  readonly settings: Settings;
  readonly env: Environment;
}

export const settingOf = <Value>({ name, env }: Link, key: string, value: Value): Value =>
  resolveSettings(`connections.${name}.${key}`, value, env);

/** What a failure says, whatever was thrown. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

type Fatal<Code> = Error & { readonly code: Code; readonly retryable: false };

/** The base of an error that has one code, and that no further try can fix. */
export function fatalError<const Code extends string>(
  name: string,
  code: Code,
): new (message?: string, options?: ErrorOptions) => Fatal<Code> {
  return class extends Error {
    override readonly name = name;
    readonly code = code;
    readonly retryable = false;
  };
}

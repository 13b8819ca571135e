import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { messageOf, misconfigured } from '../../model-error.ts';

export async function readJson<T>(path: string, shape: z.ZodType<T>): Promise<T> {
  try {
    return shape.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : messageOf(cause);
    throw misconfigured(`Cannot read the model's ${path}: ${reason.slice(0, 300)}`, cause);
  }
}

export function unconvertible(reason: string): Error {
  return misconfigured(
    `Cannot convert this model: ${reason}. ` +
      'Name a GGUF build of it instead; its repository often ends in -GGUF.',
  );
}

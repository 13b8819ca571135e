import { createHash } from 'node:crypto';

/** In hex: all 64 digits, or the first of them. */
export const sha256 = (content: string | Uint8Array, digits?: number): string =>
  createHash('sha256').update(content).digest('hex').slice(0, digits);

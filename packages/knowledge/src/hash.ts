import { sha256 } from '@interlock/base/hash';

/** 128 bits, in hex: safe as a file name, and the size of a UUID. */
export function hashOf(...parts: string[]): string {
  return sha256(JSON.stringify(parts), 32);
}

import { z } from 'zod';
import { UsageError } from './usage-error.ts';

/** A time with no zone is UTC, so that a run means the same on every machine. */
export function parseTime(text: string, flag = '--now'): number {
  const iso = text.trim().replace(' ', 'T');
  if (z.iso.date().safeParse(iso).success) return Date.parse(iso);
  const zoned = /(Z|[+-]\d\d:\d\d)$/.test(iso) ? iso : `${iso}Z`;
  const withSeconds = zoned.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00');
  if (z.iso.datetime({ offset: true }).safeParse(withSeconds).success)
    return Date.parse(withSeconds);
  throw new UsageError(
    `${flag} cannot be "${text}". Write it as 2026-03-01 or 2026-03-01T09:00:00Z.`,
  );
}
